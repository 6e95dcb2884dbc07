// Mutes and bans in the database. An account is banned by suspending it instead.
#pragma once

#include "server/store/accounts.hpp"
#include "server/store/person.hpp"

namespace coil::server {

struct Sanction {
  // The values are stored.
  enum class Kind : std::uint8_t { kMute, kBan };

  // Always false for an admin.
  bool applies_to(const Person& person) const;

  std::int64_t id = 0;
  Kind kind = Kind::kMute;
  std::string target;  // a Person::id(), or an address_target()
  std::string name;    // the name of the sanctioned player
  std::string reason;
  UnixTime created_at = 0;
  UnixTime until = kForever;
};

std::string address_target(const net::Address& address);

// Replaces a sanction of the same kind and target. If that one ends later, keeps it and returns
// false.
bool add_sanction(Sql& sql, const Sanction& sanction);
std::optional<Sanction> lift_sanction(Sql& sql, std::int64_t id);
// If several sanctions apply, returns the one that ends last.
std::optional<Sanction> active_sanction(Sql& sql, const Person& person, Sanction::Kind kind);
// Returns the active bans that were created at or after `time`.
std::vector<Sanction> bans_since(Sql& sql, UnixTime time);
// Returns the active sanctions, the newest first.
std::vector<Sanction> sanctions(Sql& sql, Page page);

}  // namespace coil::server
