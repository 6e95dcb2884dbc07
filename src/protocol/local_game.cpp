#include "protocol/local_game.hpp"

namespace coil::protocol {

LocalGame::LocalGame(const RoomOptions& options, std::uint64_t seed, Guest guest)
    : room_(options, seed), link_(room_.connect(down_)) {
  room_.reserve(std::move(guest));
}

}  // namespace coil::protocol
