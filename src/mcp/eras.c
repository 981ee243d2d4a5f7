#include "mcp/eras.h"

#include <string.h>

#include "base/base64.h"

#define ENCODED_PREFIX "=?base64?"
#define ENCODED_SUFFIX "?="

static Str version_header(const Request *req)
{
    return str_trim(request_variable(req, "HTTP_MCP_PROTOCOL_VERSION"));
}

static Json *meta(const Call *call, const char *key)
{
    return json_get(json_get(call->params, "_meta"), key);
}

Revision eras_by_header(const Request *req)
{
    Str named = version_header(req);
    if (!named.len)
        return MCP_2025_03_26;
    return revision_named(named) <= LAST_HANDSHAKE_REVISION ? revision_named(named)
                                                            : MCP_2026_07_28;
}

Revision eras_of_call(const Call *call)
{
    if (meta(call, META_KEY("protocolVersion")))
        return MCP_2026_07_28;

    /* A handshake is where a version is agreed, so its header may name one that we do not know. */
    Revision revision = eras_by_header(call->req);
    if (revision > LAST_HANDSHAKE_REVISION && str_is(call->method, "initialize"))
        return LAST_HANDSHAKE_REVISION;
    return revision;
}

Str eras_requested_version(const Call *call)
{
    return json_text(meta(call, META_KEY("protocolVersion")));
}

/* A value that a header cannot carry as it is comes in base64. */
static Str decoded_header(const Call *call, const char *variable)
{
    Str value = str_trim(request_variable(call->req, variable));
    Str encoded = str_skip(value, strlen(ENCODED_PREFIX));
    if (!str_starts_with(value, ENCODED_PREFIX) || !str_ends_with(encoded, ENCODED_SUFFIX))
        return value;
    encoded.len -= strlen(ENCODED_SUFFIX);
    Arena *arena = call->ctx->arena;
    return base64_is_valid(arena, encoded) ? base64_decode(arena, encoded) : STR_ABSENT;
}

static Status require_alike(const Call *call, const char *header, Str sent, Str in_body)
{
    if (!str_present(sent) || !str_equal(sent, in_body))
        return FAIL(call->ctx->error, STATUS_INVALID, "header_mismatch",
                    "the header %s %s; the body has \"%.*s\"", header,
                    str_present(sent) ? "differs from the body" : "is missing", STR_ARG(in_body));
    return STATUS_OK;
}

Status eras_check_modern(const Call *call, const char *name_param)
{
    Error *error = call->ctx->error;
    Str version = eras_requested_version(call);
    if (!str_present(version) || !json_is_object(meta(call, META_KEY("clientCapabilities"))))
        return FAIL(error, STATUS_INVALID, "missing_meta", "params._meta lacks %s",
                    str_present(version) ? META_KEY("clientCapabilities")
                                         : META_KEY("protocolVersion"));
    TRY(require_alike(call, "MCP-Protocol-Version", version_header(call->req), version));
    if (revision_named(version) != MCP_2026_07_28)
        return FAIL(error, STATUS_INVALID, "unsupported_version",
                    "the protocol version %.*s is not supported in _meta", STR_ARG(version));

    TRY(require_alike(call, "Mcp-Method", decoded_header(call, "HTTP_MCP_METHOD"), call->method));
    Str name = name_param ? json_text(json_get(call->params, name_param)) : STR_ABSENT;
    if (!str_present(name))
        return STATUS_OK;
    return require_alike(call, "Mcp-Name", decoded_header(call, "HTTP_MCP_NAME"), name);
}
