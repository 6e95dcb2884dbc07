// Mutes and bans in the database. An account is banned by suspending it instead.
#pragma once

#include "server/store/accounts.hpp"
#include "server/store/person.hpp"

namespace coil::server {

struct Sanction {
  // The values are stored.
  enum class Kind : std::uint8_t { kMute, kBan };

  // No admin is ever hit.
  bool hits(const Person& person) const;

  std::int64_t id = 0;
  Kind kind = Kind::kMute;
  std::string target;  // a Person::id(), or an address_target()
  std::string name;    // of the player that it was meant for
  std::string reason;
  UnixTime created_at = 0;
  UnixTime until = kForEver;
};

std::string address_target(const net::Address& address);

// It replaces one of the same kind and target. False if that one ends later, and so stays.
bool add_sanction(Sql& sql, const Sanction& sanction);
std::optional<Sanction> lift_sanction(Sql& sql, std::int64_t id);
// The one that lasts longest.
std::optional<Sanction> sanction_on(Sql& sql, const Person& person, Sanction::Kind kind);
// Those in force that are this new.
std::vector<Sanction> bans_since(Sql& sql, UnixTime time);
// Those in force, the newest first.
std::vector<Sanction> sanctions(Sql& sql, Page page);

}  // namespace coil::server
