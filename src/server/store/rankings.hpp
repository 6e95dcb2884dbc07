// Accounts in order: the leaderboards, and the list of players. Suspended accounts are left out.
#pragma once

#include "server/store/records.hpp"

namespace coil::server {

struct Board {
  Period period;
  Measure measure;
};

struct Placing {
  AccountId account;
  std::int64_t rank;
};

// The best first. An account with a size of 0 has not played, and is on no board.
std::vector<Placing> top_of(Sql& sql, Board board, int most);
// From 1, and shared by those who tie. 0 for an account that is not on the board.
std::int64_t rank_of(Sql& sql, Board board, AccountId account);

// By best size: those of `present` that do not hide their status; or everyone but `shown`.
std::vector<AccountId> largest_among(Sql& sql, std::span<const AccountId> present, int most);
std::vector<AccountId> largest_except(Sql& sql, std::span<const AccountId> shown, int most);

}  // namespace coil::server
