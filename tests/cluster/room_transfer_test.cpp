// Rooms move exactly. The test itself joins the cluster as a node. It sends a room to node a, stops
// a and then b, and compares the room that b sends back with the one that it sent.
#include "server/cluster/room_transfer.hpp"

#include <fmt/core.h>

#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "tests/cluster/running_cluster.hpp"

namespace coil::cluster {
namespace {

using server::ExportedRoom;

constexpr std::size_t kDefaultMaxPayload = 1 << 20;

// A room in the middle of a round, after a second of play.
ExportedRoom room_in_play(const room::RoomOptions& options, int players, std::int32_t least_mass) {
  ExportedRoom moving{.code = "abcdef",
                      .owner_key = options.party ? server::random_token() : "",
                      .plan = {options.seats, options.bots}};
  room::SavedRoom start{.summary = {.phase = match::RoundPhase::kRunning, .phase_ms_left = 90'000}};
  for (int i = 1; i <= players; ++i) {
    const room::Guest guest{.token = server::random_token(),
                            .profile = {fmt::format("蛇 \"{}\"", i), match::random_skin(i)},
                            .identity = server::random_token()};
    const auto id = static_cast<match::PlayerId>(i);
    start.seats.push_back({.guest = guest, .member = id, .claimed = true});
    start.summary.players.push_back({.id = id,
                                     .identity = guest.person(),
                                     .profile = guest.profile,
                                     .score = {.kills = i % 7, .best_mass = least_mass + i},
                                     .life = match::LifeSummary{.mass = least_mass + i}});
    moving.people[guest.token] = {.browser = guest.identity};
  }
  room::Room room(options, 1, start);
  for (int tick = 0; tick < options.rules.tick_rate; ++tick) {
    room.tick();
  }
  moving.saved = room.save();
  // A room stands still while it waits for its players, so no node changes it.
  for (room::SavedSeat& seat : moving.saved.seats) {
    seat.awaited = true;
  }
  return moving;
}

class RoomTransfer : public testing::Test {
 protected:
  void SetUp() override {
    start_cluster("");
    control("stop c");
    const server::Settings settings{.database_url = {database_url()},
                                    .cluster = {.nats_url = {nats_url()}, .node = {"test"}}};
    node.emplace(settings, [this] { return server::NodeEntry{.draining = !accepts_rooms}; });
    receive_rooms(
        *node,
        [this](ExportedRoom room) {
          const std::lock_guard lock(mutex);
          received = std::move(room);
          return true;
        },
        [](const std::string& code) { ADD_FAILURE() << "the move of " << code << " timed out"; });
    node->join();
  }
  void TearDown() override {
    node.reset();
    control("stop");
  }

  void expect_exact_round_trip(const ExportedRoom& sent) {
    ASSERT_TRUE(server::RoomOffer(sent).send(*node, "a"));
    control("stop a");
    EXPECT_EQ(node_of(peer::Browser(port_of("b")).get("/api/rooms/" + sent.code)), "b");
    accepts_rooms = true;
    node->do_elsewhere(server::NodeUpdated{node->own_entry()});
    control("stop b");

    const std::lock_guard lock(mutex);
    // These are not EXPECT_EQ, which would print megabytes.
    EXPECT_TRUE(received.saved.snapshot == sent.saved.snapshot);
    EXPECT_TRUE(to_json(received.people) == to_json(sent.people));
    EXPECT_EQ(received.saved.seats.size(), sent.saved.seats.size());
    EXPECT_EQ(received.owner_key, sent.owner_key);
  }

  std::atomic<bool> accepts_rooms = false;
  std::mutex mutex;
  ExportedRoom received;
  std::optional<server::Cluster> node;
};

TEST_F(RoomTransfer, KeepsBodiesFoodBotsScoresAndTheRoundClock) {
  const ExportedRoom sent =
      room_in_play({.seats = 12, .bots = 6, .bots_stay = true, .party = true}, 5, 500);
  const auto match = std::get<match::Match>(match::Match::restore(sent.saved.snapshot));
  ASSERT_GT(match.world().snakes.size(), 5) << "the room should have bots";
  ASSERT_EQ(match.round().phase, match::RoundPhase::kRunning);
  expect_exact_round_trip(sent);
}

TEST_F(RoomTransfer, MovesARoomWhoseSnapshotIsLargerThanANatsMessage) {
  const ExportedRoom sent = room_in_play({.seats = 1000, .bots = 0}, 1000, 100'000);
  ASSERT_EQ(node->max_message_bytes(), kDefaultMaxPayload);
  ASSERT_GT(sent.saved.snapshot.size(), kDefaultMaxPayload);
  expect_exact_round_trip(sent);
}

TEST_F(RoomTransfer, IsRefusedByANodeThatAlreadyHasTheCode) {
  server::RoomOffer offer(room_in_play({.bots = 0}, 1, 500));
  EXPECT_TRUE(offer.send(*node, "a"));
  EXPECT_FALSE(offer.send(*node, "a"));
  EXPECT_FALSE(offer.send(*node, "c")) << "it is stopped";
}

}  // namespace
}  // namespace coil::cluster
