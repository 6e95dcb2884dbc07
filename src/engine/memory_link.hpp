// Two channels in one process, joined by two queues.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "engine/transport.hpp"

namespace coil::engine {

class MemoryLink {
 public:
  MemoryLink() = default;
  MemoryLink(const MemoryLink&) = delete;
  MemoryLink& operator=(const MemoryLink&) = delete;

  Channel& host_end() { return host_end_; }
  Channel& player_end() { return player_end_; }
  // Nothing while it is open.
  std::optional<CloseReason> close_reason() const { return close_reason_; }

 private:
  class End final : public Channel {
   public:
    End(MemoryLink& link, End* other) : link_(link), other_(other) {}

    void send(Bytes message) override;
    void close(CloseReason reason) override;
    std::optional<Bytes> receive() override;
    State state() const override;

   private:
    MemoryLink& link_;
    End* other_;
    std::deque<std::vector<std::uint8_t>> inbox_;
    std::vector<std::uint8_t> received_;
  };

  End host_end_{*this, &player_end_};
  End player_end_{*this, &host_end_};
  std::optional<CloseReason> close_reason_;
};

}  // namespace coil::engine
