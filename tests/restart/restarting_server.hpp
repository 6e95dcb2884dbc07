// A fixture that stops and starts the real program on one data folder and one port.
#pragma once

#include <csignal>

#include <gmock/gmock.h>

#include "server/saving/save_file.hpp"
#include "tests/free_port.hpp"
#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"
#include "tests/test_database.hpp"

namespace coil::server {

namespace fs = std::filesystem;
using peer::Browser;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class RestartingServer : public testing::Test {
 protected:
  // Snakes are born large only in the first run, so a large snake is one that has been restored.
  static constexpr int kLarge = 400;

  std::string on_data(const std::string& command) const {
    return command + " --data " + data.path +
           (store.url.empty() ? "" : " --set 'database_url=" + store.url + "'");
  }

  // Long waits and shields, so that a busy machine changes no outcome.
  std::string serve_command(const std::string& flags = "") const {
    return on_data("serve --port " + std::to_string(port)) +
           " --set room.bots=0 --set room.grace_seconds=60 --set arena.shield_seconds=30 " + flags;
  }

  // Returns the log of the start.
  std::string start(const std::string& flags = "",
                    const std::string& program = peer::program_under_test()) {
    const bool first = !std::exchange(has_started, true);
    const std::string mass = first ? "--set arena.start_mass=" + std::to_string(kLarge) + ' ' : "";
    server.emplace(serve_command(mass + flags), "", program);
    return wait_until_running();
  }

  std::string wait_until_running() {
    std::string log;
    while (log.find("Coil is running") == std::string::npos) {
      const std::string line = server->wait_for_line("");
      if (line.empty()) throw std::runtime_error("The server did not start: " + log);
      log += line;
    }
    return log;
  }

  // Returns the rest of the log.
  std::string stop(int signal = SIGTERM) {
    kill(server->id(), signal);
    std::string log = server->read_output();
    EXPECT_EQ(server->wait_for_exit(), signal == SIGKILL ? -1 : 0) << log;
    return log;
  }

  std::string restart(const std::string& flags = "") {
    stop();
    return start(flags);
  }

  // Makes a private room with no bots.
  void create_room(int seats = 12) {
    const peer::Reply created = owner.post("/api/rooms", {{"seats", seats}, {"bots", 0}});
    code = created.json("room");
    owner_key = created.json("owner_key");
  }
  peer::Reply join_as_owner() {
    return owner.post("/api/join", {{"room", code}, {"name", "Olga"}, {"owner_key", owner_key}});
  }
  peer::Reply join(Browser& browser, const std::string& name = "") const {
    return browser.post("/api/join", {{"room", code}, {"name", name}});
  }
  peer::Reply describe_room() const { return Browser(port).get("/api/rooms/" + code); }

  // Takes the seat as a page that was playing does, and returns the mass of its snake, or 0 if it
  // gets none.
  int mass_in(const peer::Reply& seat) const {
    peer::Player player(port, seat);
    player.client.ask(protocol::Play{});
    return player.play_until_alive() ? player.snake()->snake.mass : 0;
  }
  std::string close_code_for(const peer::Reply& seat) const {
    return peer::Player(port, seat).connection.wait_for_close();
  }

  // Returns the seat of a new private room's owner, who has a large snake. The server is stopped.
  peer::Reply play_and_stop() {
    start();
    create_room();
    peer::Reply seat = join_as_owner();
    EXPECT_GE(mass_in(seat), kLarge);
    stop();
    return seat;
  }

  std::vector<fs::path> files(const std::string& extension) const {
    std::vector<fs::path> found;
    for (const fs::path& file : fs::directory_iterator(data / "rooms")) {
      if (file.extension() == extension) found.push_back(file);
    }
    return found;
  }
  static std::string read(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
  }
  static void write(const fs::path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
  }
  bool checkpoints_hold(const std::string& text) const {
    return std::ranges::any_of(files(".checkpoint"), [&](const fs::path& file) {
      return read(file).find(text) != std::string::npos;
    });
  }
  void wait_for_checkpoint_with(const std::string& text) const {
    ASSERT_TRUE(peer::eventually([&] { return checkpoints_hold(text); })) << text;
  }
  // Changes a saved file, and gives it a checksum that fits.
  static void edit(const fs::path& file, const std::function<void(SaveFile&)>& change) {
    SaveFile contents = read_save_file(file);
    change(contents);
    write_save_file(file, contents);
  }

  TestDatabase store;
  const TempFolder& data = store.folder;
  const int port = free_port();
  std::optional<peer::Process> server;
  bool has_started = false;

  Browser owner{port};
  std::string code;
  std::string owner_key;
};

}  // namespace coil::server
