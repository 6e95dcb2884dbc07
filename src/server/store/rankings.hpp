// Queries for the leaderboards and the list of players. Suspended accounts are left out.
#pragma once

#include "server/store/records.hpp"

namespace coil::server {

struct Board {
  Period period;
  Measure measure;
};

struct RankedAccount {
  AccountId account;
  std::int64_t rank;
};

// Returns the best accounts first. An account with a size of 0 is not ranked by size.
std::vector<RankedAccount> top_ranked(Sql& sql, Board board, int limit);
// Ranks start at 1, and tied accounts share one. Returns 0 if the account is not on the board.
std::int64_t rank_of(Sql& sql, Board board, AccountId account);

// Returns the accounts in `present` that do not hide their status, ordered by best size.
std::vector<AccountId> largest_among(Sql& sql, std::span<const AccountId> present, int limit);
// Returns the accounts that are not in `shown`, ordered by best size.
std::vector<AccountId> largest_except(Sql& sql, std::span<const AccountId> shown, int limit);

}  // namespace coil::server
