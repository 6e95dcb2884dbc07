#include "room/local_room.hpp"

namespace coil::room {

LocalRoom::LocalRoom(const RoomOptions& options, std::uint64_t seed, Guest guest)
    : room_(options, seed), link_id_(room_.connect(link_.host_end())) {
  room_.reserve(std::move(guest));
}

}  // namespace coil::room
