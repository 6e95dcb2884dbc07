#include "server/accounts/sio_file.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/json/parse.hpp>
#include <boost/json/parser.hpp>
#include <fmt/core.h>

#include "server/accounts/lenient_json.hpp"
#include "server/accounts/palette.hpp"
#include "server/accounts/passwords.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/base/fields.hpp"
#include "server/base/files.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

namespace json = boost::json;

// slither-clone-sio's sizes are sums of fractions, and any JavaScript number may be written with an
// exponent. A tool that has edited the file may have put it in quotes.
std::int64_t read_amount(const Fields& fields, std::string_view name) {
  constexpr double kMost = 1e14;
  if (!fields.has(name)) return 0;
  json::error_code not_json;
  const json::value value =
      fields[name].is_string() ? json::parse(fields[name].get_string(), not_json) : fields[name];
  const double amount = value.is_number() ? value.to_number<double>() : -1;
  if (amount < 0 || amount > kMost) {
    throw bad_request(fmt::format("{} must be a number from 0 to {}.", name, kMost));
  }
  return std::llround(amount);
}

// A skin is not worth losing an account over, so what cannot be read is left out.
std::optional<std::uint8_t> read_css_colour(const json::value& value) {
  if (!value.is_string()) return std::nullopt;
  std::string digits(trimmed(value.get_string()));
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  std::uint32_t rgb = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) return {};
  return nearest_colour(rgb);
}

match::Skin read_foreign_skin(const Fields& fields, std::uint64_t seed) {
  const json::object* data = fields["skinData"].if_object();
  const Fields details(data == nullptr ? json::object() : *data);
  std::vector<std::uint8_t> body;
  if (const json::array* pattern = details["patternColors"].if_array();
      pattern != nullptr && details["bodyType"] == "pattern") {
    for (const json::value& stripe : *pattern) {
      const auto colour = read_css_colour(stripe);
      if (colour && body.size() < match::kMaxPatternColours) body.push_back(*colour);
    }
  }
  for (const json::value* single : {&details["bodyColor"], &fields["bodyColor"]}) {
    if (const auto colour = read_css_colour(*single); colour && body.empty()) body = {*colour};
  }

  match::Skin skin = body.empty() ? match::random_skin(seed) : match::Skin{body[0], body};
  skin.head = read_css_colour(fields["headColor"]).value_or(skin.head);
  for (std::size_t trail = 0; trail < match::kTrails.size(); ++trail) {
    if (details["trailEffect"] == json::string(match::kTrails[trail])) skin.trail = trail;
  }
  return skin;
}

ForeignAccount read_entry(const std::string& key, const json::value& value) try {
  if (!value.is_object()) throw bad_request("It is not an object.");
  const Fields fields(value.get_object());
  if (fields.flag("isTemporary")) throw bad_request("It is a guest's temporary account.");

  Account account{.password_hash = fields.text("password")};
  if (!is_bcrypt_hash(account.password_hash)) {
    throw bad_request("password is not a bcrypt hash with a cost from 4 to 14.");
  }
  account.admin = fields.flag("isAdmin");
  account.suspended_until = fields.flag("isSuspended") ? kForever : 0;
  account.created_at = read_amount(fields, "created") / 1000;
  account.seen_at = std::max(read_amount(fields, "lastLogin") / 1000, account.created_at);
  account.skin = skin_json(read_foreign_skin(fields, account.created_at));

  // slither-clone-sio keeps no count of games, but each ended in a death.
  const std::int64_t deaths = read_amount(fields, "totalDeaths");
  return {.key = key,
          .account = account,
          .record = {.games = deaths,
                     .kills = read_amount(fields, "totalKills"),
                     .deaths = deaths,
                     .total_size = read_amount(fields, "totalSize")}};
} catch (const Refusal& refusal) {
  return {.key = key, .fault = refusal.what()};
}

}  // namespace

std::vector<ForeignAccount> read_sio_file(const std::string& path) {
  const std::string text =
      to_strict_json(read_text_file(path, "file of accounts", kMaxImportBytes));
  json::parser parser({}, {.allow_comments = true, .allow_trailing_commas = true});
  json::error_code error;
  const std::size_t read = parser.write(text, error);
  if (error) {
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, read), '\n');
    throw StartError(fmt::format("{}:{}: this is not valid JSON ({}). Nothing was imported.", path,
                                 line, error.message()));
  }
  const json::value all = parser.release();
  if (!all.is_object()) {
    throw StartError(
        fmt::format("{}: this is not an object of accounts by name. Nothing was imported.", path));
  }
  std::vector<ForeignAccount> accounts;
  for (const auto& [key, value] : all.get_object()) {
    accounts.push_back(read_entry(key, value));
  }
  return accounts;
}

}  // namespace coil::server
