// Why an order for a certificate failed, in words that tell the host what to change.
#pragma once

#include <string>
#include <string_view>

#include "server/base/clock.hpp"

namespace coil::server {

struct AcmeFailure {
  // How long to wait after this many failures in a row, of which this is the last.
  Clock::duration delay_after(int failures) const;

  std::string message;
  bool rate_limited = false;
  bool account_unknown = false;
};

// `output` is what lego printed.
AcmeFailure explain_acme_failure(std::string_view output, std::string_view domain);

}  // namespace coil::server
