// A reason to turn a request down. It is thrown, and becomes the API's answer or a command's error.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace coil::server {

class Refusal : public std::runtime_error {
 public:
  // `error_key`, a string literal, is for programs and translations. `message` is for people.
  Refusal(int http_status, std::string_view error_key, const std::string& message)
      : std::runtime_error(message), status(http_status), key(error_key) {}

  // The reason and the end that an admin gave a ban or a mute.
  struct SanctionNote {
    std::string reason;
    std::uint32_t until;  // as displayed_end_time() gives it
  };

  int status;
  std::string_view key;
  std::optional<SanctionNote> sanction;
};

inline Refusal bad_request(const std::string& message) {
  return {400, "bad_request", message};
}

}  // namespace coil::server
