// What the log must not give away.
#include <csignal>

#include <gmock/gmock.h>

#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"
#include "tests/temp_folder.hpp"

namespace coil {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(LogSecrets, APrivateRoomOpensAndClosesWithoutItsCodeOrKeysBeingLogged) {
  const TempFolder data;
  peer::Process server("serve --port 0 --set limits.empty_private_seconds=2 --data " + data.path);
  const int port = server.wait_for_port();
  const peer::Reply room = peer::fetch(port, peer::create_room_call());
  const std::string code = room.json("room");
  ASSERT_TRUE(peer::eventually(
      [&] { return peer::fetch(port, {.target = "/api/rooms/" + code}).status == 404; }));
  kill(server.id(), SIGTERM);
  const std::string log = server.read_output();
  EXPECT_THAT(log, HasSubstr("Closed a private room"));
  EXPECT_THAT(log, Not(HasSubstr(code)));
  EXPECT_THAT(log, Not(HasSubstr(room.json("owner_key"))));
}

}  // namespace
}  // namespace coil
