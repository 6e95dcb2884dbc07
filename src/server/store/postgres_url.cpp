#include "server/store/postgres_url.hpp"

#include <cstdlib>
#include <filesystem>
#include <memory>

#include <libpq-fe.h>
#include <openssl/x509.h>

namespace coil::server {
namespace {

std::string variable_or_empty(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_existing_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

}  // namespace

std::optional<std::map<std::string, std::string>> parse_postgres_url(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options) return std::nullopt;
  std::map<std::string, std::string> given;
  for (const auto* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) given[option->keyword] = option->val;
  }
  return given;
}

std::string default_postgres_ca_file(const std::string& url) {
  auto given = parse_postgres_url(url);
  if (!given) return {};
  given->emplace("sslmode", variable_or_empty("PGSSLMODE"));
  given->emplace("service", variable_or_empty("PGSERVICE"));
  given->emplace("sslrootcert", variable_or_empty("PGSSLROOTCERT"));
  if (given->at("sslmode") != "verify-full" || !given->at("sslrootcert").empty() ||
      !given->at("service").empty() ||
      is_existing_file(variable_or_empty("HOME") + "/.postgresql/root.crt")) {
    return {};
  }
  for (std::string file : {variable_or_empty(X509_get_default_cert_file_env()),
                           std::string(X509_get_default_cert_file()),
                           std::string("/etc/ssl/certs/ca-certificates.crt")}) {
    if (is_existing_file(file)) return file;
  }
  return {};
}

}  // namespace coil::server
