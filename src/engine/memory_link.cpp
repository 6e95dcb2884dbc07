#include "engine/memory_link.hpp"

#include <utility>

namespace coil::engine {

void MemoryLink::End::send(Bytes message) {
  if (!link_.close_reason_) other_->inbox_.emplace_back(message.begin(), message.end());
}

void MemoryLink::End::close(CloseReason reason) {
  if (!link_.close_reason_) link_.close_reason_ = reason;
  inbox_.clear();
}

std::optional<Bytes> MemoryLink::End::receive() {
  if (inbox_.empty()) return std::nullopt;
  received_ = std::move(inbox_.front());
  inbox_.pop_front();
  return received_;
}

Channel::State MemoryLink::End::state() const {
  return link_.close_reason_ && inbox_.empty() ? State::kClosed : State::kOpen;
}

}  // namespace coil::engine
