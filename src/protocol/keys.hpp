// The words by which pages and bots know the values of enums. A value with no enumerator has none.
#pragma once

#include <string_view>

#include "protocol/server_messages.hpp"

namespace coil::protocol {

constexpr std::string_view key_of(arena::Cause cause) {
  switch (cause) {
    case arena::Cause::kBorder:
      return "border";
    case arena::Cause::kSnake:
      return "snake";
    case arena::Cause::kHeadOn:
      return "head_on";
    case arena::Cause::kSelf:
      return "self";
    case arena::Cause::kLeft:
      return "left";
    case arena::Cause::kKilled:
      return "killed";
    case arena::Cause::kErased:
      return "erased";
    case arena::Cause::kCleared:
      return "cleared";
  }
  return {};
}

constexpr std::string_view key_of(Security security) {
  switch (security) {
    case Security::kHigh:
      return "high";
    case Security::kMedium:
      return "medium";
    case Security::kLow:
      return "low";
  }
  return {};
}

constexpr std::string_view key_of(Wait wait) {
  switch (wait) {
    case Wait::kNone:
      return "none";
    case Wait::kForApproval:
      return "approval";
    case Wait::kForNextRound:
      return "next_round";
  }
  return {};
}

}  // namespace coil::protocol
