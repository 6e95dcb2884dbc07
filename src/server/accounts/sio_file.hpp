// Reads the accounts.json of slither-clone-sio.
#pragma once

#include "server/store/records.hpp"

namespace coil::server {

inline constexpr std::size_t kMaxImportBytes = 256 * 1024 * 1024;

struct ForeignAccount {
  std::string key;    // its name, as the file has it
  std::string fault;  // why it cannot be taken, if it cannot
  Account account;    // with no id or name yet
  Record record;
};

// Throws StartError unless the whole is an object of accounts.
std::vector<ForeignAccount> read_sio_file(const std::string& path);

}  // namespace coil::server
