// The directory of rooms, when a room has been handed to another node.
#include <future>

#include <gmock/gmock.h>
#include <sys/socket.h>

#include "server/rooms/rooms.hpp"
#include "tests/peer/peer.hpp"

namespace coil::server {
namespace {

class Handover : public testing::Test {
 protected:
  Handover() {
    rooms.ensure_public_room();
    code = rooms.list().at(0).code;
  }

  SeatOutcome reserve(const std::string& room) {
    std::promise<SeatOutcome> outcome;
    rooms.reserve({.guest = {"token"}, .person = {"browser"}, .room = room, .players = &players},
                  [&](const SeatOutcome& answer) { outcome.set_value(answer); });
    return outcome.get_future().get();
  }

  Metrics metrics;
  Presence presence;
  Quota players{10, 10};
  Rooms rooms{
      Settings{.threads = 1},
      "",
      metrics,
      {.presence = presence, .is_taken_elsewhere = [](const std::string&) { return false; }}};
  std::string code;
};

TEST_F(Handover, LeavesNoRoomAndNoSeatBehind) {
  ASSERT_TRUE(std::holds_alternative<Reservation>(reserve(code)));
  rooms.release(code, false);
  EXPECT_TRUE(peer::eventually([&] { return players.held() == 0; }));
  EXPECT_THAT(presence.members(code), testing::IsEmpty());
}

TEST_F(Handover, LetsTheSameCodeComeBackAsAWorkingRoom) {
  reserve(code);
  const ExportedRoom moving = rooms.export_room(code).value();
  rooms.release(code, true);
  ASSERT_TRUE(rooms.import_room(moving, players));
  EXPECT_FALSE(rooms.ask(code, [](HostedRoom& room) { return room.idle(); }).get());
}

TEST_F(Handover, OfTheLastRoomLeavesASocketWithNowhereToGoClosed) {
  rooms.release(code, true);
  std::array<int, 2> ends{};
  ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
  const net::Descriptor browser(ends[0]);
  rooms.admit(code, {{net::Descriptor(ends[1])}});
  char byte = 0;
  EXPECT_EQ(recv(ends[0], &byte, 1, MSG_DONTWAIT), 0);
}

}  // namespace
}  // namespace coil::server
