#include "server/api/seat_clip.hpp"

#include "server/rooms/rooms.hpp"

namespace coil::server {

std::optional<SeatClip> clip_of_seat(Rooms& rooms, const std::string& room,
                                     const std::string& token, ClipEnd end) {
  std::optional<std::uint32_t> death_tick;
  auto answer = rooms.ask(room, [&](HostedRoom& hosted) -> std::optional<replay::Clip> {
    const room::Seat* seat = hosted.room().seat_of(token);
    if (seat == nullptr || seat->is_hidden()) return std::nullopt;
    death_tick = seat->noticed_death_tick();
    if (!death_tick && end == ClipEnd::kDeath) return std::nullopt;
    return hosted.clip_for(*seat);
  });
  const std::optional<replay::Clip> clip = answer.valid() ? answer.get() : std::nullopt;
  if (!clip) return std::nullopt;
  return SeatClip{to_replay(*clip), death_tick};
}

}  // namespace coil::server
