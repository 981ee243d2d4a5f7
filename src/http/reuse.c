#include "http/reuse.h"

#include <inttypes.h>

typedef struct KeptReply {
    Str etag;
    Str body;
} KeptReply;

static const RowType kept_reply =
    ROW_TYPE(KeptReply, COLUMN(KeptReply, etag), COLUMN(KeptReply, body));

static Status name_request(Request *req, Str *name)
{
    Ctx *ctx = req->ctx;
    *name = request_variable(req, "REQUEST_URI");
    if (req->route->operation->reuse == REUSE_FOR_SAME_USER) {
        const CatalogueView *view;
        TRY(catalogue_view(ctx->catalogue, ctx->arena, &view, ctx->error));
        *name = str_format(ctx->arena, "%.*s %.*s %" PRId64, STR_ARG(*name),
                           STR_ARG(ctx->caller.user_id), view->edition);
    }
    if (req->raw_body.len) /* it was parsed as JSON, so it holds no NUL */
        *name = str_format(ctx->arena, "%.*s\n%.*s", STR_ARG(*name), STR_ARG(req->raw_body));
    return STATUS_OK;
}

Status reuse_or_answer(Request *req, Reply *reply, Status (*answer)(Request *req, Reply *reply))
{
    const Operation *operation = req->route->operation;
    CacheKey key = {.type = &kept_reply};
    KeptReply *kept = NULL;
    if (operation->reuse) {
        TRY(name_request(req, &key.name));
        TRY(ctx_recall(req->ctx, operation->effect, &key, &kept));
    }
    if (kept) {
        reply->etag = kept->etag;
        buffer_add(reply->json.buffer, kept->body);
        return STATUS_OK;
    }
    TRY(ctx_begin(req->ctx, operation->effect));
    TRY(answer(req, reply));
    if (operation->reuse)
        ctx_remember(req->ctx, &key, &(KeptReply){reply->etag, buffer_str(reply->json.buffer)});
    return STATUS_OK;
}
