#include "server/rooms/rooms.hpp"

#include "server/rooms/room_thread.hpp"
#include "server/secrets.hpp"

namespace coil::server {
namespace {

// The same after a restart, so a page that comes back is told that its seat is gone.
constexpr std::string_view kRoomName = "main";

}  // namespace

Rooms::Rooms(const protocol::RoomOptions& options)
    : thread_(std::make_unique<RoomThread>(options, random_number())) {}

Rooms::~Rooms() = default;

void Rooms::reserve(const SeatRequest& request, const OnSeat& on_seat) {
  const bool posted = thread_->post(
      [request, on_seat](HostedRoom& room) { on_seat(room.reserve(request), kRoomName); });
  if (!posted) on_seat(SeatOutcome::kStopping, {});
}

bool Rooms::has(std::string_view room) const {
  return room == kRoomName;
}

void Rooms::admit(std::string_view room, Arrival arrival) {
  if (!has(room)) return;
  thread_->post([shared = std::make_shared<Arrival>(std::move(arrival))](HostedRoom& hosted) {
    hosted.admit(std::move(*shared));
  });
}

void Rooms::stop() {
  stopping_ = true;
  thread_->stop();
}

}  // namespace coil::server
