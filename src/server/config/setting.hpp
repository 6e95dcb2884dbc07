// One row of the settings table, and the kinds of value that a row can have.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/config/settings.hpp"

namespace coil::server {

struct Range {
  double min;
  double max;
};
using Choices = std::vector<std::string_view>;

// A member of Settings. Its type is the setting's type.
using Field = std::variant<int*, float*, bool*, arena::Shape*, match::BotMix*, LogLevel*, ChatMode*,
                           protocol::Security*, std::string*, Prose*, OptionalFile*, ServiceUrl*,
                           Label*, net::Address*, PublicUrl*, std::vector<net::Network>*, ModeList*,
                           EventHosts*, Line*, DomainName*, Logo*, OriginList*>;

enum class Applies : std::uint8_t { kAtOnce, kAfterRestart };

// Whether admins may edit it, and whether anyone is shown its value.
enum class Exposure : std::uint8_t { kOpen, kSecret, kHostOnly, kHostSecret };

struct Setting {
  std::string key;
  std::function<Field(Settings&)> field;
  std::variant<std::monostate, Range, Choices> bounds;
  Applies applies;
  std::string_view help;
  Exposure exposure = Exposure::kOpen;

  bool secret() const { return exposure == Exposure::kSecret || exposure == Exposure::kHostSecret; }
  bool host_only() const { return exposure >= Exposure::kHostOnly; }

  // False, and no change, when the text is not an allowed value.
  bool assign(Settings& settings, std::string_view text) const;
  void copy(Settings& from, Settings& to) const;
  // The value as text that assign() reads. Of a secret, only whether there is one, and of a
  // picture, only a few words.
  std::string show(Settings settings) const;
  // What a log may hold of a text that is meant for assign().
  std::string for_log(std::string_view text) const;
  // Such as "a whole number from 15 to 60".
  std::string allowed() const;
  bool whole_number() const;
  // Of a text that has a syntax, a value that is allowed. Otherwise empty.
  std::string_view example() const;
  // How a form asks for it: "number", "choice", "prose", "secret" or "text".
  std::string_view kind() const;
};

}  // namespace coil::server
