#include "server/admin/setup_link.hpp"

#include <algorithm>

#include "server/base/secrets.hpp"

namespace coil::server {
namespace {

struct IsSetupToken {
  static constexpr const char* kTopic = "is_setup_token";
  using Answer = bool;
  std::string token;
};
BOOST_DESCRIBE_STRUCT(IsSetupToken, (), (token))

}  // namespace

SetupLink::SetupLink(Cluster& cluster, bool has_admin)
    : cluster_(cluster), token_(has_admin ? "" : random_token()) {
  cluster.on<IsSetupToken>(
      [this](const IsSetupToken& asked) { return matches_secret(asked.token, token_); });
}

bool SetupLink::accepts(const std::string& token) const {
  if (!looks_like_token(token)) return false;
  return std::ranges::count(cluster_.ask_everyone(IsSetupToken{token}), true) > 0;
}

}  // namespace coil::server
