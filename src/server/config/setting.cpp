#include "server/config/setting.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "server/base/text.hpp"
#include "server/config/domain_name.hpp"
#include "server/config/logo.hpp"

namespace coil::server {
namespace {

template <class Value>
bool store(const std::optional<Value>& parsed, Value& value) {
  if (parsed) value = *parsed;
  return parsed.has_value();
}

// A Kind reads, shows and describes the values of one type.
template <class Value>
struct Kind;

template <class Number>
  requires std::is_same_v<Number, int> || std::is_same_v<Number, float>
struct Kind<Number> {
  static bool read(const Setting& setting, std::string_view text, Number& value) {
    const Range range = std::get<Range>(setting.bounds);
    double number = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
    const bool in_range = number >= range.min && number <= range.max;  // which NaN never is
    if (error != std::errc{} || stop != text.end() || !in_range) return false;
    if (std::is_integral_v<Number> && number != static_cast<Number>(number)) return false;
    value = static_cast<Number>(number);
    return true;
  }
  static std::string show(const Setting&, Number value) { return fmt::to_string(value); }
  static std::string allowed(const Setting& setting) {
    const Range range = std::get<Range>(setting.bounds);
    return fmt::format("a {} from {} to {}", std::is_integral_v<Number> ? "whole number" : "number",
                       range.min, range.max);
  }
};

// A flag or an enumeration, whose choices are listed in the order of its values.
template <class Choice>
  requires std::is_same_v<Choice, bool> || std::is_enum_v<Choice>
struct Kind<Choice> {
  static bool read(const Setting& setting, std::string_view text, Choice& value) {
    const auto& choices = std::get<Choices>(setting.bounds);
    const auto found = std::ranges::find(choices, lower_case(text));
    if (found != choices.end()) value = static_cast<Choice>(found - choices.begin());
    return found != choices.end();
  }
  static std::string show(const Setting& setting, Choice value) {
    return std::string(std::get<Choices>(setting.bounds)[static_cast<std::size_t>(value)]);
  }
  static std::string allowed(const Setting& setting) {
    return fmt::format("one of {}", fmt::join(std::get<Choices>(setting.bounds), ", "));
  }
};

template <>
struct Kind<std::string> {
  static bool read(const Setting&, std::string_view text, std::string& value) {
    if (text.empty() || text.find('\0') != std::string_view::npos) return false;
    value = text;
    return true;
  }
  static std::string show(const Setting&, const std::string& value) { return value; }
  static std::string allowed(const Setting&) { return "a path"; }
};

template <>
struct Kind<OptionalFile> {
  static bool read(const Setting& setting, std::string_view text, OptionalFile& value) {
    if (text.empty()) value = {};
    return text.empty() || Kind<std::string>::read(setting, text, value.path);
  }
  static std::string show(const Setting&, const OptionalFile& value) { return value.path; }
  static std::string allowed(const Setting&) { return "a path, or nothing"; }
};

template <>
struct Kind<ServiceUrl> {
  static bool read(const Setting&, std::string_view text, ServiceUrl& value) {
    if (!text.empty() && text.find("://") == std::string_view::npos) return false;
    value.text = text;
    return true;
  }
  static std::string show(const Setting&, const ServiceUrl& value) { return value.text; }
  static std::string allowed(const Setting&) { return "a URL, or nothing"; }
};

template <>
struct Kind<Label> {
  static bool read(const Setting&, std::string_view text, Label& value) {
    const bool fits = text.empty() ? value.may_be_empty : Label::fits(text);
    if (fits) value.text = text;
    return fits;
  }
  static std::string show(const Setting&, const Label& value) { return value.text; }
  static std::string allowed(const Setting&) { return "up to 63 of a-z, 0-9 and -"; }
};

template <>
struct Kind<Prose> {
  static bool read(const Setting&, std::string_view text, Prose& value) {
    if (text.size() <= Prose::kMaxBytes) value.text = text;
    return text.size() <= Prose::kMaxBytes;
  }
  static std::string show(const Setting&, const Prose& value) { return value.text; }
  static std::string allowed(const Setting&) {
    return fmt::format("a text of at most {} bytes", Prose::kMaxBytes);
  }
};

template <>
struct Kind<Line> {
  static bool read(const Setting&, std::string_view text, Line& value) {
    const bool fits = is_one_line(text, value.max_characters);
    if (fits) value.text = text;
    return fits;
  }
  static std::string show(const Setting&, const Line& value) { return value.text; }
  static std::string allowed(const Setting& setting) {
    Settings any;
    return fmt::format("one line of at most {} characters",
                       std::get<Line*>(setting.field(any))->max_characters);
  }
};

template <>
struct Kind<DomainName> {
  static constexpr std::string_view kExample = "play.example.org";

  static bool read(const Setting&, std::string_view text, DomainName& value) {
    if (text.empty()) value = {};
    return text.empty() || store(parse_domain_name(text), value.text);
  }
  static std::string show(const Setting&, const DomainName& value) { return value.text; }
  static std::string allowed(const Setting&) {
    return fmt::format("a domain name with no port or path, such as {}, or nothing", kExample);
  }
};

template <>
struct Kind<Logo> {
  static bool read(const Setting&, std::string_view text, Logo& value) {
    const bool fits = is_data_url(text) ? picture_in_data_url(text).has_value()
                                        : text.find('\0') == std::string_view::npos;
    if (fits) value.source = text;
    return fits;
  }
  static std::string show(const Setting&, const Logo& value) { return abridged_logo(value.source); }
  static std::string allowed(const Setting&) {
    return fmt::format(
        "a PNG, JPEG or WebP picture, as a path or as a base64 data: URL of at most {} bytes",
        kMaxLogoUrlBytes);
  }
};

template <>
struct Kind<OriginList> {
  static constexpr std::string_view kExample = "https://club.example.org";
  // The list goes into a header, and nginx takes 4 kB of headers by default.
  static constexpr std::size_t kMaxBytes = 2000;
  // A URL's host may also hold * and ;, which mean something in a Content-Security-Policy.
  static constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz0123456789.-:/";

  static bool read(const Setting&, std::string_view text, OriginList& value) {
    if (text.size() > kMaxBytes) return false;
    OriginList list;
    for (const std::string_view item : split(text, ", \n")) {
      const std::optional<PublicUrl> url = PublicUrl::parse(item);
      if (!url || !url->prefix.empty()) return false;
      if (url->origin.find_first_not_of(kSymbols) != std::string::npos) return false;
      list.origins.push_back(url->origin);
    }
    value = std::move(list);
    return true;
  }
  static std::string show(const Setting&, const OriginList& value) {
    return fmt::to_string(fmt::join(value.origins, ", "));
  }
  static std::string allowed(const Setting&) {
    return fmt::format("a list of sites with no path or wildcard, such as {}, of at most {} bytes",
                       kExample, kMaxBytes);
  }
};

template <>
struct Kind<net::Address> {
  static constexpr std::string_view kExample = "127.0.0.1";

  static bool read(const Setting&, std::string_view text, net::Address& value) {
    return store(net::Address::parse(lower_case(text) == "localhost" ? "127.0.0.1" : text), value);
  }
  static std::string show(const Setting&, const net::Address& value) { return value.text(); }
  static std::string allowed(const Setting&) {
    return fmt::format("an IP address, such as {}, 0.0.0.0 or ::", kExample);
  }
};

template <>
struct Kind<PublicUrl> {
  static constexpr std::string_view kExample = "https://example.org/snake/";

  static bool read(const Setting&, std::string_view text, PublicUrl& value) {
    return store(PublicUrl::parse(text), value);
  }
  static std::string show(const Setting&, const PublicUrl& value) { return value.text(); }
  static std::string allowed(const Setting&) {
    return fmt::format("an http or https URL with no query, such as {}", kExample);
  }
};

template <>
struct Kind<ModeList> {
  static constexpr std::string_view kExample = "free, teams, royale, hill";

  static bool read(const Setting&, std::string_view text, ModeList& value) {
    std::vector<match::ModeIndex> modes;
    for (const std::string_view key : split(text, ", ")) {
      const std::optional<match::ModeIndex> mode = match::find_mode(lower_case(key));
      if (!mode) return false;
      if (std::ranges::count(modes, *mode) == 0) modes.push_back(*mode);
    }
    if (!modes.empty()) value.modes = modes;
    return !modes.empty();
  }
  static std::string show(const Setting&, const ModeList& value) {
    std::string text;
    for (const match::ModeIndex mode : value.modes) {
      text.append(text.empty() ? "" : ", ").append(match::kModeKeys[mode]);
    }
    return text;
  }
  static std::string allowed(const Setting&) {
    return fmt::format("one or more of {}", fmt::join(match::kModeKeys, ", "));
  }
};

template <>
struct Kind<std::vector<net::Network>> {
  static constexpr std::string_view kExample = "127.0.0.1, 10.0.0.0/8";

  static bool read(const Setting&, std::string_view text, std::vector<net::Network>& value) {
    std::vector<net::Network> networks;
    for (const std::string_view item : split(text, ", ")) {
      if (!store(net::Network::parse(item), networks.emplace_back())) return false;
    }
    value = std::move(networks);
    return true;
  }
  static std::string show(const Setting&, const std::vector<net::Network>& value) {
    std::string text;
    for (const net::Network& network : value) {
      text += (text.empty() ? "" : ", ") + network.text();
    }
    return text;
  }
  static std::string allowed(const Setting&) {
    return fmt::format("a list of IP addresses or ranges, such as {}", kExample);
  }
};

}  // namespace

bool Setting::assign(Settings& settings, std::string_view text) const {
  return std::visit(
      [&]<class Value>(Value* value) { return Kind<Value>::read(*this, trimmed(text), *value); },
      field(settings));
}

void Setting::copy(Settings& from, Settings& to) const {
  std::visit([&]<class Value>(Value* value) { *std::get<Value*>(field(to)) = *value; },
             field(from));
}

std::string Setting::show(Settings settings) const {
  std::string text = std::visit(
      [&]<class Value>(Value* value) { return Kind<Value>::show(*this, *value); }, field(settings));
  return secret() && !text.empty() ? "(hidden)" : text;
}

std::string Setting::for_log(std::string_view text) const {
  if (secret()) return {};
  Settings any;
  return std::holds_alternative<Logo*>(field(any)) ? abridged_logo(trimmed(text))
                                                   : std::string(text);
}

std::string_view Setting::kind() const {
  if (secret()) return "secret";
  Settings any;
  // The range of a line is that of its length.
  if (std::holds_alternative<Line*>(field(any))) return "text";
  if (std::holds_alternative<Range>(bounds)) return "number";
  if (std::holds_alternative<Choices>(bounds)) return "choice";
  return std::holds_alternative<Prose*>(field(any)) ? "prose" : "text";
}

bool Setting::whole_number() const {
  Settings any;
  return std::holds_alternative<int*>(field(any));
}

std::string_view Setting::example() const {
  Settings any;
  return std::visit(
      []<class Value>(Value*) -> std::string_view {
        if constexpr (requires { Kind<Value>::kExample; }) return Kind<Value>::kExample;
        return {};
      },
      field(any));
}

std::string Setting::allowed() const {
  Settings any;
  return std::visit([&]<class Value>(Value*) { return Kind<Value>::allowed(*this); }, field(any));
}

}  // namespace coil::server
