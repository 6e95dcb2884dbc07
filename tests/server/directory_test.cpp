#include "server/cluster/directory.hpp"

#include <gmock/gmock.h>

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
  directory.update(node_with("a", 5, 2), start);
  directory.update(node_with("a", 9, 1), start + Directory::kLifetime / 2);
  EXPECT_EQ(directory.find("a-room", start)->taken, 5);
  EXPECT_FALSE(directory.find("a-room", start + Directory::kLifetime));
}

TEST(Directories, FillOneRoomAndThenTurnToTheLightestNode) {
  Directory directory;
  directory.update(node_with("a", 8));
  directory.update(node_with("b", 0));
  std::string chosen;
  for (int i = 0; i < 4; ++i) {
    chosen += directory.place_player(node_with("c", 0), match::kFreeMode);
  }
  EXPECT_EQ(chosen, "aabb");
}

TEST(Directories, SendNobodyToADrainingNode) {
  Directory directory;
  NodeEntry leaving = node_with("a", 8);
  leaving.draining = true;
  NodeEntry target = node_with("b", 10);
  target.rooms.push_back({.code = "a-room", .node = "b", .is_private = true});
  directory.update(leaving);
  directory.update(target);
  EXPECT_EQ(directory.place_player(node_with("c", 0), match::kFreeMode), "c");
  EXPECT_EQ(directory.find("a-room")->node, "b");
  EXPECT_THAT(directory.migration_targets(), testing::ElementsAre("b"));
}

TEST(Directories, SkipAnUnresponsiveNodeButStillFindItsRooms) {
  Directory directory;
  directory.update(node_with("a", 8));
  directory.mark_unresponsive("a");
  EXPECT_EQ(directory.place_player(node_with("c", 0), match::kFreeMode), "c");
  EXPECT_TRUE(directory.find("a-room"));
  directory.update(node_with("a", 8, 2));
  EXPECT_EQ(directory.place_player(node_with("c", 0), match::kFreeMode), "a");
}

}  // namespace
}  // namespace coil::server
