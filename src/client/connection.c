#include "client/connection.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <unistd.h>

#define CONNECT_SECONDS 10L

/* As long as nginx waits for an import. */
#define SILENT_SECONDS 600L

typedef struct Transfer {
    const Connection *connection;
    const HttpRequest *request;
    struct curl_slist *headers;
    Buffer *body;
    Str pending;
} Transfer;

static void close_handle(void *handle)
{
    curl_easy_cleanup(handle);
    curl_global_cleanup();
}

Status connection_open(Arena *arena, Str url, Str authorization, Connection **opened, Error *error)
{
    if (!str_starts_with(url, "http://") && !str_starts_with(url, "https://"))
        return FAIL(error, STATUS_INVALID, "invalid_url",
                    "a server's address starts with http:// or https://, unlike %.*s",
                    STR_ARG(url));
    while (str_ends_with(url, "/"))
        url.len--;
    CURL *handle = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_easy_init() : NULL;
    if (!handle)
        return FAIL(error, STATUS_INTERNAL, "system_error", "libcurl could not start");
    arena_defer(arena, close_handle, handle);
    *opened = ARENA_NEW(arena, Connection);
    **opened = (Connection){arena, error, url, authorization, handle};
    return STATUS_OK;
}

static Status keep_pending(void *data)
{
    const Transfer *transfer = data;
    buffer_add(transfer->body, transfer->pending);
    return STATUS_OK;
}

/* Running out of memory must not jump past libcurl's own frames. */
static size_t take_body(char *bytes, size_t size, size_t count, void *data)
{
    Transfer *transfer = data;
    long status = 0;
    curl_easy_getinfo(transfer->connection->handle, CURLINFO_RESPONSE_CODE, &status);
    if (transfer->request->output && status == 200)
        return (size_t)write(transfer->request->output, bytes, size * count);
    transfer->pending = (Str){bytes, size * count};
    Status kept = arena_run(transfer->connection->arena, keep_pending, transfer, &(Error){0});
    return kept == STATUS_OK ? size * count : 0;
}

static void free_headers(void *data)
{
    Transfer *transfer = data;
    curl_slist_free_all(transfer->headers);
}

static void add_header(Transfer *transfer, Str header)
{
    Arena *arena = transfer->connection->arena;
    struct curl_slist *longer = curl_slist_append(transfer->headers, str_terminated(arena, header));
    if (!longer)
        arena_out_of_memory(arena);
    transfer->headers = longer;
}

/* Redirects are not followed: they would carry the token elsewhere, or turn a POST into a GET. */
static void prepare(Transfer *transfer)
{
    const Connection *connection = transfer->connection;
    const HttpRequest *request = transfer->request;
    Arena *arena = connection->arena;
    CURL *handle = connection->handle;
    arena_defer(arena, free_headers, transfer);
    add_header(transfer,
               str_format(arena, "Authorization: %.*s", STR_ARG(connection->authorization)));
    add_header(transfer, STR("Expect:"));
    if (request->condition.len)
        add_header(transfer, request->condition);

    curl_easy_reset(handle);
    if (str_present(request->body)) {
        add_header(transfer, request->is_bytes ? STR("Content-Type: application/octet-stream")
                                               : STR("Content-Type: application/json"));
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.len);
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, request->body.data);
    }
    Str url = str_format(arena, "%.*s%.*s", STR_ARG(connection->url), STR_ARG(request->path));
    curl_easy_setopt(handle, CURLOPT_URL, url.data);
    curl_easy_setopt(handle, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "precept/" PRECEPT_VERSION);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, CONNECT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, SILENT_SECONDS);
    if (getenv("SSL_CERT_FILE"))
        curl_easy_setopt(handle, CURLOPT_CAINFO, getenv("SSL_CERT_FILE"));
}

static Str header_of(const Connection *connection, const char *name)
{
    struct curl_header *header;
    if (curl_easy_header(connection->handle, name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK)
        return STR_ABSENT;
    return str_copy(connection->arena, str_from(header->value));
}

static Status status_of(long http_status)
{
    switch (http_status) {
    case 401:
        return STATUS_UNAUTHENTICATED;
    case 403:
        return STATUS_FORBIDDEN;
    case 404:
        return STATUS_NOT_FOUND;
    case 412:
        return STATUS_STALE;
    case 429:
        return STATUS_THROTTLED;
    default:
        return http_status >= 500 ? STATUS_UNAVAILABLE : STATUS_INVALID;
    }
}

static Status describe_refusal(const Connection *connection, const HttpReply *reply)
{
    Json *body = NULL;
    if (json_parse(connection->arena, reply->body, &body, &(Error){0}) != STATUS_OK)
        body = NULL;
    Str message = str_or(json_text(json_get(body, "message")), json_text(json_get(body, "error")));
    Status status = status_of(reply->status);
    const char *code = status == STATUS_UNAVAILABLE ? UNREACHABLE_CODE : "refused";
    if (message.len)
        return FAIL(connection->error, status, code, "%s", message.data);
    Str location = header_of(connection, "Location");
    return FAIL(connection->error, status, code, "%.*s answered %ld%s%.*s",
                STR_ARG(connection->url), reply->status, location.len ? ", and points to " : "",
                STR_ARG(location));
}

Status connection_send(Connection *connection, const HttpRequest *request, HttpReply *reply)
{
    Transfer *transfer = ARENA_NEW(connection->arena, Transfer);
    *transfer = (Transfer){connection, request, .body = buffer_new(connection->arena)};
    *reply = (HttpReply){0};
    prepare(transfer);
    CURLcode result = curl_easy_perform(connection->handle);
    if (result == CURLE_WRITE_ERROR)
        return FAIL(connection->error, STATUS_INTERNAL, "system_error",
                    "there is no room for the server's reply");
    if (result != CURLE_OK)
        return FAIL(connection->error, STATUS_UNAVAILABLE, UNREACHABLE_CODE,
                    "cannot reach %.*s: %s", STR_ARG(connection->url), curl_easy_strerror(result));

    curl_easy_getinfo(connection->handle, CURLINFO_RESPONSE_CODE, &reply->status);
    reply->body = buffer_str(transfer->body);
    reply->etag = header_of(connection, "ETag");
    Str link = str_skip(header_of(connection, "Link"), 1);
    reply->next_page = str_starts_with(link, "/") ? str_cut(&link, '>') : STR_ABSENT;
    reply->retry_after = header_of(connection, "Retry-After");
    return reply->status < 300 || reply->status == 304 ? STATUS_OK
                                                       : describe_refusal(connection, reply);
}

Status connection_call(Connection *connection, const char *method, Str path, Json *body,
                       Json **answer)
{
    HttpReply reply;
    TRY(connection_send(
        connection, &(HttpRequest){method, path, json_serialize(connection->arena, body)}, &reply));
    if (json_parse(connection->arena, reply.body, answer, connection->error) != STATUS_OK)
        return FAIL(connection->error, STATUS_INVALID, "unexpected_reply",
                    "%.*s did not answer as expected: %s", STR_ARG(connection->url),
                    connection->error->message);
    return STATUS_OK;
}

Str connection_path(Arena *arena, const char *start, Str segment, const char *end)
{
    Buffer *path = buffer_new(arena);
    buffer_format(path, "%s/", start);
    url_encode(path, segment);
    buffer_add_text(path, end);
    return buffer_str(path);
}

Str connection_with(Arena *arena, Str path, const char *name, Str value)
{
    if (!str_present(value))
        return path;
    Buffer *longer = buffer_new(arena);
    buffer_format(longer, "%.*s%c%s=", STR_ARG(path), str_contains(path, "?") ? '&' : '?', name);
    url_encode(longer, value);
    return buffer_str(longer);
}
