/*
 * A reply is built in memory and sent after the transaction has committed. Only a long list is
 * sent while it is still being read.
 */
#pragma once

#include "base/emit.h"
#include "http/request.h"

typedef struct Stream Stream;

struct Reply {
    Emitter json;      /* writes the body */
    Str borrowed_body; /* in place of a written one */
    int status;
    const char *media_type;
    Str etag;
    Buffer *headers;
    Buffer *head; /* the headers as they go out */
    const Wire *wire;
    Stream *stream; /* if the reply stays open */
    bool started;   /* some of it was sent, so it can no longer become an error */
};

/* For handlers. */

/* The value must hold no text of a user's, unless encoded. */
void reply_header(Reply *reply, const char *name, const char *format, ...) PRINTF_LIKE(3);

/* Takes the body so far as the resource's state, for the ETag. A GET has this done for it. */
void reply_tag_body(Reply *reply);

/* Forgets the body so far. */
void reply_clear_body(Reply *reply);

Status reply_success(Reply *reply);

/* For a GET that is paged or long: sends the body so far, once there is much of it. */
Status reply_send_if_long(Request *req, Reply *reply);

typedef Status (*EntryWriter)(Request *req, Emitter *out, int64_t key, const void *data);

/* An array with an entry for each key, in constant memory, with Link and X-Total-Count. */
Status reply_page(Request *req, Reply *reply, const Page *page, EntryWriter write_entry,
                  const void *data);

/* For the dispatcher. */

/* A reply without a wire is never sent. */
void reply_init(Reply *reply, Arena *arena, const Wire *wire);

/* In the form that the group has; it may be NULL. */
void reply_error(Reply *reply, const Error *error, const OperationGroup *group);

/* Sealing is the last step that can fail, so it comes before the commit, and sending after. */
void reply_seal(Reply *reply);
bool reply_send(Reply *reply);
