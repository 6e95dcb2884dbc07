#include "server/accounts/recovery_code.hpp"

#include <cctype>

#include "server/base/secrets.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

// Ignores the spacing and the case in which the code was typed.
std::string hash_of_code(std::string_view typed) {
  std::string symbols = folded(typed);
  std::erase_if(symbols, [](unsigned char byte) { return std::isalnum(byte) == 0; });
  return digest(symbols);
}

}  // namespace

std::string issue_recovery_code(Account& account) {
  std::string code = random_code(5);
  for (int group = 1; group < 4; ++group) {
    code += '-' + random_code(5);
  }
  account.recovery_hash = hash_of_code(code);
  return code;
}

bool is_recovery_code(const Account& account, std::string_view typed) {
  return matches_secret(hash_of_code(typed), account.recovery_hash);
}

}  // namespace coil::server
