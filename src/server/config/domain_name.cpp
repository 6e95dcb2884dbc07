#include "server/config/domain_name.hpp"

#include <memory>

#include <unicode/idna.h>

#include "net/address.hpp"

namespace coil::server {

std::optional<std::string> parse_domain_name(std::string_view text) {
  for (const std::string_view scheme : {"https://", "http://"}) {
    if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
  }
  if (text.ends_with('/')) text.remove_suffix(1);
  if (text.ends_with('.')) text.remove_suffix(1);

  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::IDNA> idna(icu::IDNA::createUTS46Instance(
      UIDNA_USE_STD3_RULES | UIDNA_NONTRANSITIONAL_TO_ASCII, status));
  std::string name;
  icu::StringByteSink<std::string> sink(&name);
  icu::IDNAInfo info;
  idna->nameToASCII_UTF8(text, sink, info, status);
  if (U_FAILURE(status) != 0 || info.hasErrors() != 0 || net::Address::parse(name)) {
    return std::nullopt;
  }
  return name;
}

}  // namespace coil::server
