#include <gmock/gmock.h>

#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

NodeEntry node_with(const std::string& name, int taken, std::int64_t serial = 1) {
  return {.name = name,
          .serial = serial,
          .rooms = {{.code = name + "-room", .node = name, .seats = 10, .taken = taken}}};
}

TEST(Directories, KeepTheNewestEntryUntilItExpires) {
  Directory directory;
  const Clock::time_point start = Clock::now();
  directory.hear(node_with("a", 5, 2), start);
  directory.hear(node_with("a", 9, 1), start + Directory::kLifetime / 2);
  EXPECT_EQ(directory.find("a-room", start)->taken, 5);
  EXPECT_FALSE(directory.find("a-room", start + Directory::kLifetime));
}

TEST(Directories, FillOneRoomAndThenTurnToTheLightestNode) {
  Directory directory;
  directory.hear(node_with("a", 8));
  directory.hear(node_with("b", 0));
  std::string chosen;
  for (int i = 0; i < 4; ++i) {
    chosen += directory.place_player(node_with("c", 0));
  }
  EXPECT_EQ(chosen, "aabb");
}

TEST(Directories, SendNobodyToADrainingNode) {
  Directory directory;
  NodeEntry leaving = node_with("a", 8);
  leaving.draining = true;
  NodeEntry target = node_with("b", 10);
  target.rooms.push_back({.code = "a-room", .node = "b", .is_private = true});
  directory.hear(leaving);
  directory.hear(target);
  EXPECT_EQ(directory.place_player(node_with("c", 0)), "c");
  EXPECT_EQ(directory.find("a-room")->node, "b");
  EXPECT_THAT(directory.migration_targets(), testing::ElementsAre("b"));
}

TEST(Directories, PassOverASilentNodeButDoNotCallItsRoomsGone) {
  Directory directory;
  directory.hear(node_with("a", 8));
  directory.note_silence("a");
  EXPECT_EQ(directory.place_player(node_with("c", 0)), "c");
  EXPECT_TRUE(directory.find("a-room"));
  directory.hear(node_with("a", 8, 2));
  EXPECT_EQ(directory.place_player(node_with("c", 0)), "a");
}

TEST(Wires, CarryAnyBytesAndBearWithAnotherReleasesMembers) {
  const Request request{.headers = {{"cookie", "\xff"}}, .body = std::string("\0\x80\"", 3)};
  const auto copy = from_wire<Request>(parse_wire(wire_text(to_wire(request))));
  EXPECT_EQ(copy.headers, request.headers);
  EXPECT_EQ(copy.body, request.body);
  EXPECT_EQ(from_wire<NodeEntry>(parse_wire(R"({"name": "a", "mood": 3})")), NodeEntry{"a"});
}

// As Cluster reckons it, when it checks NATS's max_payload.
TEST(Wires, TakeAtMost1400BytesForASeat) {
  const std::string token(32, 'f');
  const match::Profile profile{std::string(match::kMaxNameBytes, 'x'),
                               {255, std::vector<std::uint8_t>(8, 255)}};
  room::SavedSeat seat{
      .guest = {.token = token, .profile = profile, .identity = token, .account = INT64_MAX}};
  seat.death_notice = {.killer = match::Badge::of(profile)};
  const auto address = *net::Address::parse("2001:db8:1111:2222:3333:4444:5555:6666");
  const MovingRoom room{.contents = {.seats = {seat}},
                        .people = {{token, {token, INT64_MAX, address, token}}}};
  EXPECT_LT(wire_text(to_wire(room)).size(), 1400);
}

}  // namespace
}  // namespace coil::server
