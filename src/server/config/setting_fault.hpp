// Why a setting cannot have a value, in a form that the console can translate.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "server/base/start_error.hpp"

namespace coil::server {

struct SettingFault {
  enum class Kind : std::uint8_t { kUnknown, kFixed, kValue, kTooLow, kTooHigh };

  Kind kind = Kind::kValue;
  std::string key;
  std::string message;    // in English, with every detail
  std::string other_key;  // the setting that it is too low or too high for
};

class SettingError : public StartError {
 public:
  explicit SettingError(SettingFault why) : StartError(why.message), fault(std::move(why)) {}

  SettingFault fault;
};

}  // namespace coil::server
