/* A library item on the wire, for every group that answers with one. */
#pragma once

#include "http/reply.h"
#include "service/library.h"

#define PREVIEW_CHARACTERS 200

extern const Shape shape_prompt_text;
extern const Shape shape_description;
extern const Shape shape_item;
extern const Shape shape_listed_item;
extern const Shape shape_agent_ref;

/* The whole record, with the ETag that a GET of it gives. */
Status reply_item(Request *req, Reply *reply, const Item *item);

Status emit_listed_item(Ctx *ctx, Emitter *out, const Item *item, AgentList bound, bool summary);

/* Adds the members of an AgentRef to the object being written. */
void emit_agent_ref_members(Emitter *out, const Agent *agent);
