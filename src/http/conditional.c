#include "http/conditional.h"

#include "http/etag.h"

/* A workspace's lists are tagged by its revision, so their tag is known before they are read. */
static bool is_tagged_by_revision(const Operation *operation)
{
    return operation->paged && operation->effect == READS_WORKSPACE;
}

static Status tag_by_revision(Request *req, Reply *reply)
{
    Str revision;
    TRY(ctx_revision(req->ctx, &revision));
    Buffer *state = buffer_new(req->ctx->arena);
    buffer_format(state, PRECEPT_VERSION " %s %.*s", revision.data, STR_ARG(req->raw_query));
    LIST_EACH (const Str, segment, req->segments)
        buffer_format(state, " %.*s", STR_ARG(*segment));
    reply->etag = etag_of(req->ctx->arena, buffer_str(state));
    return STATUS_OK;
}

static Status find_tag(Request *req, Reply *reply)
{
    if (is_tagged_by_revision(req->route->operation))
        return tag_by_revision(req, reply);
    TRY(req->route->operation->handler(req, reply));
    if (!str_present(reply->etag))
        reply_tag_body(reply);
    return STATUS_OK;
}

typedef struct CachedReply {
    Str etag;
    Str body;
} CachedReply;

static const RowType cached_reply =
    ROW_TYPE(CachedReply, COLUMN(CachedReply, etag), COLUMN(CachedReply, body));

static Status begin_and_find_tag(Request *req, Reply *reply)
{
    const Operation *operation = req->route->operation;
    CacheKey key = {.name = request_variable(req, "REQUEST_URI"), .type = &cached_reply};
    CachedReply *cached = NULL;
    if (operation->cacheable)
        TRY(ctx_recall(req->ctx, operation->effect, &key, &cached));
    if (cached) {
        reply->etag = cached->etag;
        buffer_add(reply->json.buffer, cached->body);
        return STATUS_OK;
    }
    TRY(ctx_begin(req->ctx, operation->effect));
    TRY(find_tag(req, reply));
    if (operation->cacheable)
        ctx_remember(req->ctx, &key, &(CachedReply){reply->etag, buffer_str(reply->json.buffer)});
    return STATUS_OK;
}

Status conditional_read(Request *req, Reply *reply)
{
    const Operation *operation = req->route->operation;
    TRY(begin_and_find_tag(req, reply));
    if (etag_is_listed(request_variable(req, "HTTP_IF_NONE_MATCH"), reply->etag)) {
        reply->status = 304;
        reply_clear_body(reply);
        return STATUS_OK;
    }
    return is_tagged_by_revision(operation) ? operation->handler(req, reply) : STATUS_OK;
}

/* The read must need no other database, and no more right, than the write that it guards. */
static bool can_guard(const Route *read, const Operation *write)
{
    Effect wanted = write->effect == WRITES_WORKSPACE ? READS_WORKSPACE : READS_ACCOUNTS;
    if (!read || read->operation->effect != wanted)
        return false;
    Access needed = read->operation->access;
    return needed == write->access || (access_is_role(write->access) && needed < write->access);
}

static Status guard_write(Request *req)
{
    Str expected = request_variable(req, "HTTP_IF_MATCH");
    if (!str_present(expected))
        return STATUS_OK;

    Request read = {.ctx = req->ctx, .app = req->app, .wire = req->wire, .segments = req->segments};
    for (; read.segments.count; read.segments.count--) {
        read.route = router_find(&req->app->router, STR("GET"), read.segments);
        if (!can_guard(read.route, req->route->operation))
            continue;
        Reply current;
        reply_init(&current, req->ctx->arena, NULL);
        TRY(find_tag(&read, &current));
        if (etag_is_listed(expected, current.etag))
            return STATUS_OK;
        break;
    }
    return FAIL(req->ctx->error, STATUS_STALE, "precondition_failed",
                "it has changed since you read it: If-Match does not name its present ETag");
}

Status conditional_write(Request *req, Reply *reply)
{
    const Operation *operation = req->route->operation;
    TRY(ctx_begin(req->ctx, operation->effect));
    if (effect_writes(operation->effect))
        TRY(guard_write(req));
    return operation->handler(req, reply);
}
