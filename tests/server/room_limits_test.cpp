// The limits on creating rooms and on trying their codes.
#include "tests/server/measured_server.hpp"

namespace coil::server {
namespace {

class RoomLimits : public MeasuredServer {
 protected:
  peer::Reply create_from(const std::string& address) const {
    return peer::Connection(port, address).fetch(peer::create_room_call());
  }
};

TEST_F(RoomLimits, ByDefaultAWholeClassCanEachCreateARoomAndMistypeACode) {
  start();
  for (int i = 0; i < 30; ++i) {
    const std::string code = create_from("127.0.0.1").json("room");
    EXPECT_EQ(get("/api/rooms/" + code + 'x').status, 404);
    EXPECT_EQ(get("/api/rooms/" + code).status, 200);
  }
}

TEST_F(RoomLimits, AnAddressCreatesOnlySoManyAMinute) {
  start({{"limits.new_rooms_per_minute", "1"}});
  EXPECT_EQ(create_from("127.0.0.1").status, 200);
  EXPECT_EQ(create_from("127.0.0.1").json("error"), "too_many_requests");
  EXPECT_EQ(create_from("127.0.0.2").status, 200);
}

TEST_F(RoomLimits, OpenRoomsAreCountedByAddressAndInAllUntilTheyClose) {
  start_with_metrics({{"limits.private_rooms_per_address", "1"},
                      {"limits.private_rooms", "2"},
                      {"limits.empty_private_seconds", "4"}});
  EXPECT_EQ(create_from("127.0.0.1").status, 200);
  EXPECT_EQ(create_from("127.0.0.1").status, 429);
  EXPECT_EQ(create_from("127.0.0.2").status, 200);
  EXPECT_EQ(create_from("127.0.0.3").status, 503);
  EXPECT_EQ(metric("coil_refusals_total{reason=\"too_many_rooms\"}"), 2);

  ASSERT_TRUE(comes_true([&] { return metric("coil_rooms") == 3; }));
  ASSERT_TRUE(comes_true([&] { return metric("coil_rooms") == 1; }));
  EXPECT_EQ(create_from("127.0.0.1").status, 200);
}

TEST_F(RoomLimits, PrivateRoomsLeaveThePublicOnesTheirShare) {
  start({{"limits.rooms", "2"}, {"room.seats", "1"}});
  EXPECT_EQ(create_from("127.0.0.1").status, 200);
  EXPECT_EQ(fetch(peer::join_call("Ada")).status, 200);
  EXPECT_EQ(fetch(peer::join_call("Bo")).status, 200);
}

TEST_F(RoomLimits, AfterTooManyWrongCodesAnAddressLearnsNothingOfAnyCode) {
  start({{"limits.wrong_codes_per_minute", "2"}});
  const std::string code = create_from("127.0.0.1").json("room");
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(get("/api/rooms/" + code).status, 200);
  }
  EXPECT_EQ(get("/api/rooms/bbbbbbb").status, 404);
  EXPECT_EQ(fetch(peer::join_room_call("ccccccc")).status, 404);

  EXPECT_EQ(get("/api/rooms/" + code).status, 429);
  EXPECT_EQ(fetch(peer::join_room_call(code)).status, 429);
  EXPECT_EQ(fetch(peer::join_call("Ada")).status, 200);
  EXPECT_EQ(peer::Connection(port, "127.0.0.2").fetch(peer::join_room_call(code)).status, 200);
}

}  // namespace
}  // namespace coil::server
