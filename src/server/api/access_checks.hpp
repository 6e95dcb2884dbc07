// Who is let in: the join code, bans, and what the host allows. Each check throws a Refusal.
#pragma once

#include "server/api/call.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {

// Whether no join code is needed, or this browser has given the one in force.
bool is_admitted(const Call& call);
// Refuses the step to anyone who is not.
Step admitted(Step step);
// For what goes with a game, since a new code ends none.
Step admitted_or_seated(const Step& step);

// On every node.
void count_wrong_code(const Call& call, bool join_code);

// These need the database.
void check_not_banned(const Call& call);
void check_not_muted(const Call& call);
void check_may_play(const Call& call);
void check_words(const Call& call, std::string_view text);

Refusal suspension_of(const Account& account);
// One that no account has.
std::string free_generated_name(Sql& sql);

}  // namespace coil::server
