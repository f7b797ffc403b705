/* Calling, counting and closing a vote. Only people who are playing have a say. */
#include "plugin/own/lobby/parts.h"

/** The stock game's. */
enum { OPEN_MS = 30000, PASSED_MS = 3000 };

static void close_vote(bw_own *own, bw_vote_state state, const char *verdict)
{
    own->lobby->vote = state;
    own->lobby->vote_ends_ms = own->time_ms + PASSED_MS;
    bw_engine_set_configstring(BW_CS_VOTE_TIME, "%s", "");
    bw_notify(own, BW_NONE, "%s", verdict);
}

void bw_votes_open(bw_own *own)
{
    own->lobby->proposal.victim = BW_NONE;
    bw_engine_set_configstring(BW_CS_VOTE_TIME, "%s", "");
    bw_proposals_open();
}

static bool is_voter(const bw_own *own, int32_t slot)
{
    return bw_is_person(own, slot) && bw_client_plays(&own->clients[slot]);
}

static bool may_call(const bw_own *own, int32_t slot, bw_error *err)
{
    const bw_lobby *lobby = own->lobby;
    const int32_t most = bw_cvar_number("g_maxVotes");
    if (!bw_cvar_number("g_allowVote"))
        return BW_FAIL(err, "Voting not allowed here.");
    if (lobby->vote != BW_VOTE_NONE || lobby->phase == BW_PHASE_LEAVING)
        return BW_FAIL(err, "A vote is already in progress.");
    if (!is_voter(own, slot))
        return BW_FAIL(err, "Not allowed to call a vote as spectator.");
    if (most > 0 && lobby->members[slot].votes_called >= most)
        return BW_FAIL(err, "You have called the maximum number of votes.");
    /* Or a caller who then left the game could open and close one in every frame. */
    if (own->time_ms < lobby->vote_ends_ms)
        return BW_FAIL(err, "Wait a moment before you call another vote.");
    return true;
}

void bw_command_callvote(bw_own *own, int32_t slot)
{
    bw_lobby *lobby = own->lobby;
    bw_error err;
    if (!may_call(own, slot, &err) || !bw_proposal_read(own, &lobby->proposal, &err)) {
        bw_notify(own, slot, "%s", err.message);
        return;
    }
    lobby->vote = BW_VOTE_OPEN;
    lobby->vote_ends_ms = own->time_ms + OPEN_MS;
    for (int32_t other = 0; other < own->slot_count; other++)
        lobby->members[other].ballot = other == slot ? BW_VOTES_YES : BW_ABSTAINS;
    lobby->members[slot].votes_called++;
    bw_notify(own, BW_NONE, "%s^7 called a vote.", own->clients[slot].name);
    bw_engine_set_configstring(BW_CS_VOTE_TIME, "%d", bw_imax(own->time_ms, 1));
    bw_engine_set_configstring(BW_CS_VOTE_TEXT, "%s", lobby->proposal.question.chars);
}

void bw_command_vote(bw_own *own, int32_t slot)
{
    bw_member *member = bw_member_of(own, slot);
    const bw_engine_text word = bw_engine_word(1);
    if (own->lobby->vote != BW_VOTE_OPEN) {
        bw_notify(own, slot, "No vote in progress.");
    } else if (!is_voter(own, slot)) {
        bw_notify(own, slot, "Not allowed to vote as spectator.");
    } else if (member->ballot != BW_ABSTAINS) {
        bw_notify(own, slot, "Vote already cast.");
    } else {
        const bool agrees = bw_lower(*word.chars) == 'y' || *word.chars == '1';
        member->ballot = agrees ? BW_VOTES_YES : BW_VOTES_NO;
        bw_notify(own, slot, "Vote cast.");
    }
}

static void count(bw_own *own)
{
    int32_t ballots[BW_VOTES_NO + 1] = { 0 }, voters = 0;
    BW_EACH_CLIENT (own, slot) {
        voters += is_voter(own, slot);
        ballots[bw_member_of(own, slot)->ballot] += is_voter(own, slot);
    }
    bw_engine_set_configstring(BW_CS_VOTE_YES, "%d", ballots[BW_VOTES_YES]);
    bw_engine_set_configstring(BW_CS_VOTE_NO, "%d", ballots[BW_VOTES_NO]);
    if (2 * ballots[BW_VOTES_YES] > voters)
        close_vote(own, BW_VOTE_PASSED, "Vote passed.");
    else if (2 * ballots[BW_VOTES_NO] >= voters || own->time_ms >= own->lobby->vote_ends_ms)
        close_vote(own, BW_VOTE_NONE, "Vote failed.");
}

void bw_votes_frame(bw_own *own)
{
    bw_lobby *lobby = own->lobby;
    if (lobby->vote == BW_VOTE_OPEN) {
        count(own);
    } else if (lobby->vote == BW_VOTE_PASSED && own->time_ms >= lobby->vote_ends_ms) {
        lobby->vote = BW_VOTE_NONE;
        if (lobby->phase != BW_PHASE_LEAVING)
            bw_proposal_carry_out(own, &lobby->proposal);
    }
}

/* Whoever has the slot next must not be kicked instead. */
void bw_votes_forget(bw_own *own, int32_t slot)
{
    if (own->lobby->vote != BW_VOTE_NONE && own->lobby->proposal.victim == slot)
        close_vote(own, BW_VOTE_NONE, "The vote is off: that player has left.");
}
