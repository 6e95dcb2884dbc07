// A host in the player's own process, joined to the player by a link in memory.
#pragma once

#include <utility>

#include "engine/connection.hpp"
#include "engine/entities.hpp"
#include "engine/memory_link.hpp"

namespace coil::engine {

// The host is an engine::Host, or anything else with its connect, connected, receive and tick.
template <class Host>
class LocalHost {
 public:
  template <class... Arguments>
  explicit LocalHost(std::in_place_t /*tag*/, Arguments&&... arguments)
      : host_(std::forward<Arguments>(arguments)...),
        player_(host_.connect(static_cast<Transport&>(link_.host_end()))) {}

  // The arguments are those of the host's tick.
  template <class... Arguments>
  void tick(Arguments... arguments) {
    deliver_waiting(link_.host_end(), host_, player_);
    host_.tick(arguments...);
  }

  Channel& player_end() { return link_.player_end(); }
  Host& host() { return host_; }

 private:
  MemoryLink link_;
  Host host_;
  Id player_;
};

}  // namespace coil::engine
