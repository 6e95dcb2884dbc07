// Checks a caller against bans, mutes and the access settings. Each check throws a Refusal.
#pragma once

#include "server/api/call.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {

// These need the database.
void check_not_banned(const Call& call);
void check_not_muted(const Call& call);
void check_may_play(const Call& call);
void check_words(const Call& call, std::string_view text);

bool may_chat(const Call& call);
bool may_host_events(const Call& call);
Refusal suspension_of(const Account& account);
// A generated name that no account has.
std::string free_generated_name(Sql& sql);

}  // namespace coil::server
