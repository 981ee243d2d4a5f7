/* An editor proposes moving a protected label, and an owner approves or declines. */
#pragma once

#include "service/library.h"
#include "storage/proposals.h"

#define PROPOSAL_OPEN "open"
#define PROPOSAL_APPROVED "approved"
#define PROPOSAL_DECLINED "declined"
#define PROPOSAL_WITHDRAWN "withdrawn"

/* To the version that `item` is at. Gives the open proposal of that move, if there is one. */
Status approvals_propose(Ctx *ctx, const Item *item, Str label, Str message, Proposal **proposal);

Status approvals_approve(Ctx *ctx, Str id, Proposal **proposal);
Status approvals_decline(Ctx *ctx, Str id, Proposal **proposal);

/* Only by whoever made it. */
Status approvals_withdraw(Ctx *ctx, Str id, Proposal **proposal);

/* Newest first. An absent status or item does not filter. */
Status approvals_list(Ctx *ctx, Str status, Str item_id, PageRequest request, Page *page);
Status approvals_entry(Ctx *ctx, int64_t key, Proposal **proposal);
