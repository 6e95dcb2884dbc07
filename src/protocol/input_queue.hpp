// Steering that waits for its tick. Server and client each keep one, and so agree on what applies.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "protocol/client_messages.hpp"

namespace coil::protocol {

// An input further ahead than this is dropped, which is also what bounds the queue.
inline constexpr float kMaxLeadSeconds = 2;

class InputQueue {
 public:
  // The newest wins: it overrules whatever was to apply on its tick or later.
  void push(const Input& input) {
    while (!inputs_.empty() && inputs_.back().tick >= input.tick) {
      inputs_.pop_back();
    }
    inputs_.push_back(input);
  }

  // The newest steering that is due by `tick`.
  std::optional<arena::Steer> due(std::uint32_t tick) const {
    const auto end = first_after(tick);
    return end == inputs_.begin() ? std::nullopt : std::optional(std::prev(end)->steer);
  }

  // Keeps only what due() needs from `tick` on.
  void forget_before(std::uint32_t tick) {
    const auto end = first_after(tick);
    if (end != inputs_.begin()) inputs_.erase(inputs_.begin(), std::prev(end));
  }

  void clear() { inputs_.clear(); }

 private:
  std::vector<Input>::const_iterator first_after(std::uint32_t tick) const {
    return std::ranges::find_if(inputs_, [&](const Input& input) { return input.tick > tick; });
  }

  std::vector<Input> inputs_;
};

}  // namespace coil::protocol
