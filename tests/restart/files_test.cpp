// The files of saved rooms: their format and privacy, damage, and a disk that cannot be written.
#include <sys/resource.h>
#include <sys/stat.h>

#include "server/saving/room_folder.hpp"
#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

class SavedRoomFiles : public RestartingServer {
 protected:
  using Damage = std::function<void(const fs::path&)>;

  // By the cause that the log names.
  static std::multimap<std::string, Damage> damages() {
    const auto replace_with = [](const std::string& bytes) {
      return [bytes](const fs::path& file) { write(file, bytes); };
    };
    return {
        {"first line", replace_with("")},
        {"first line", replace_with(std::string(5000, '\xff'))},
        {"not saved rooms", replace_with("coil-rooms 1 " + digest("[1]") + "\n[1]")},
        {"checksum", [](const fs::path& file) { resize_file(file, file_size(file) / 2); }},
        {"checksum",
         [](const fs::path& file) {
           std::string bytes = read(file);
           bytes[bytes.size() / 2] ^= 1;
           write(file, bytes);
         }},
        // It is sparse, and so takes no space.
        {"larger than", [](const fs::path& file) { resize_file(file, std::uintmax_t{8} << 30); }},
        {"not a regular file",
         [](const fs::path& file) {
           fs::remove(file);
           mkfifo(file.c_str(), 0600);
         }},
    };
  }

  fs::path checkpoint_of_room() const {
    const std::vector<fs::path> all = files(".checkpoint");
    return *std::ranges::find_if(
        all, [&](const fs::path& file) { return read(file).find(code) != std::string::npos; });
  }
  void expect_new_snake_in(const peer::Reply& seat) const {
    EXPECT_THAT(mass_in(seat), testing::AllOf(testing::Gt(0), testing::Lt(kLarge)));
  }
};

TEST_F(SavedRoomFiles, AreOnlyForTheirOwnerAndNoNameOrLogLineHasACode) {
  server.emplace(serve_command("--set log_level=debug"), "umask 0;");
  std::string log = wait_until_running();
  create_room();
  log += stop();
  ASSERT_THAT(files(".snapshot"), SizeIs(1));
  EXPECT_EQ(fs::status(data / "rooms").permissions(), fs::perms::owner_all);
  for (const fs::path& file : fs::directory_iterator(data / "rooms")) {
    EXPECT_EQ(status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(file.string(), Not(HasSubstr(code)));
  }
  EXPECT_THAT(log + start(), Not(HasSubstr(code)));
  EXPECT_THAT(files(".snapshot"), IsEmpty());
  EXPECT_THAT(files(".loaded"), IsEmpty());
}

TEST_F(SavedRoomFiles, ADamagedSnapshotIsSetAsideAndTheRoomsOpenAsAfterACrash) {
  const peer::Reply seat = play_and_stop();
  std::size_t set_aside = 0;
  for (const auto& [cause, damage] : damages()) {
    SCOPED_TRACE(cause);
    damage(files(".snapshot").at(0));
    EXPECT_THAT(start(), testing::AllOf(HasSubstr("is damaged"), HasSubstr(cause),
                                        HasSubstr("set aside"), Not(HasSubstr(code))));
    EXPECT_THAT(files(".damaged"), SizeIs(++set_aside));
    expect_new_snake_in(seat);
    stop();
  }
}

TEST_F(SavedRoomFiles, ADamagedMatchInASoundFileCostsOnlyItsOwnRoomItsSnakes) {
  const peer::Reply seat = play_and_stop();
  edit(files(".snapshot").at(0), [&](SaveFile& file) {
    std::ranges::find(file.rooms, code, &ExportedRoom::code)->saved.snapshot.at(20) ^= 1;
  });
  EXPECT_THAT(start(), testing::AllOf(HasSubstr("set aside"), HasSubstr("1 of the games")));
  expect_new_snake_in(seat);
}

TEST_F(SavedRoomFiles, ADamagedCheckpointLosesNothingAfterACleanStop) {
  const peer::Reply seat = play_and_stop();
  for (const auto& [cause, damage] : damages()) {
    SCOPED_TRACE(cause);
    damage(checkpoint_of_room());
    EXPECT_THAT(start(), testing::AllOf(HasSubstr("checkpoint"), HasSubstr(cause)));
    EXPECT_GE(mass_in(seat), kLarge);
    stop();
  }
}

TEST_F(SavedRoomFiles, ADamagedCheckpointLosesOnlyItsOwnRoomAfterACrash) {
  start();
  create_room();
  const std::string other = code;
  create_room();
  wait_for_checkpoint_with(other);
  wait_for_checkpoint_with(code);
  stop(SIGKILL);
  write(checkpoint_of_room(), "coil-rooms 1");
  EXPECT_THAT(start(), HasSubstr("set aside"));
  EXPECT_EQ(describe_room().status, 404);
  EXPECT_EQ(owner.get("/api/rooms/" + other).status, 200);
}

TEST_F(SavedRoomFiles, OnlyAFewRecentDamagedFilesAreKept) {
  fs::create_directory(data / "rooms");
  const std::string old = std::to_string(unix_now() - 8 * kDaySeconds) + "-old.damaged";
  data.write("rooms/" + old, "");
  data.write("rooms/crash.snapshot.1.part", "");
  start();
  EXPECT_THAT(files(".damaged"), IsEmpty());
  EXPECT_FALSE(fs::exists(data / "rooms/crash.snapshot.1.part"));
  stop();
  for (int i = 0; i < 40; ++i) {
    data.write("rooms/" + std::to_string(i) + ".checkpoint", "");
  }
  start();
  EXPECT_THAT(files(".damaged"), SizeIs(RoomFolder::kMaxDamagedFiles));
}

TEST_F(SavedRoomFiles, ThoseOfANewerVersionAreLeftAsTheyAre) {
  play_and_stop();
  std::map<fs::path, std::string> newer;
  for (const fs::path& file : fs::directory_iterator(data / "rooms")) {
    newer[file] = read(file).replace(0, 12, "coil-rooms 99");
    write(file, newer[file]);
  }
  EXPECT_THAT(start(), HasSubstr("is from a newer Coil: its format is 99"));
  EXPECT_EQ(describe_room().status, 404);
  create_room();
  restart();
  EXPECT_EQ(describe_room().status, 200);
  for (const auto& [file, bytes] : newer) {
    EXPECT_EQ(read(file), bytes);
  }
}

// The file was written by a server in a round of 600 seconds. It must never be changed.
TEST_F(SavedRoomFiles, Version1Opens) {
  SaveFile saved = read_save_file(COIL_SOURCE_DIR "/tests/restart/version_1.snapshot");
  const ExportedRoom room = *std::ranges::find_if(saved.rooms, &ExportedRoom::is_private);
  EXPECT_EQ(room.plan.bots, 2);
  EXPECT_EQ(room.plan.bot_mix, match::BotMix::kEasy);
  EXPECT_EQ(room.creator.text(), "127.0.0.1");
  ASSERT_THAT(room.people, SizeIs(1));
  EXPECT_THAT(room.saved.access.kicked, SizeIs(1));
  EXPECT_THAT(room.saved.snapshot, Not(IsEmpty()));
  EXPECT_GT(std::exchange(saved.saved_at, unix_now()), 0);
  fs::create_directory(data / "rooms");
  write_save_file(data / "rooms/old.snapshot", saved);

  has_started = true;
  start();
  code = room.code;
  EXPECT_EQ(describe_room().json("seats"), "9");
  EXPECT_THAT(peer::Events(owner).texts_until("live"), testing::ElementsAre("Hello"));
  const auto seat_with = [&](const std::string& token) {
    return peer::Reply{.body = R"({"socket": "ws/)" + code + R"(", "token": ")" + token + "\"}"};
  };
  EXPECT_EQ(close_code_for(seat_with(room.saved.access.dismissed.at(0).token)), "4008 kicked");
  peer::Player player(port, seat_with(room.people.begin()->first));
  ASSERT_TRUE(player.play_until([&] { return player.snake() && !player.party.members.empty(); }));
  EXPECT_EQ(player.snake()->profile.name, "Olga");
  EXPECT_GE(player.snake()->snake.mass, kLarge);
  EXPECT_TRUE(player.is_owner());
  EXPECT_TRUE(player.is_in_round());
}

TEST_F(SavedRoomFiles, OnAFullDiskGamesGoOnAndTheStopSaysWhatIsLost) {
  start();
  create_room();
  const peer::Reply seat = join_as_owner();
  ASSERT_GE(mass_in(seat), kLarge);
  wait_for_checkpoint_with(seat.json("token"));
  const rlimit nothing{0, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &nothing, nullptr), 0);
  const std::string unsaved = owner.post("/api/rooms").json("room");
  EXPECT_THAT(server->wait_for_line("cannot be saved"), HasSubstr("File too large"));
  EXPECT_GE(mass_in(seat), kLarge);
  EXPECT_THAT(stop(), testing::AllOf(HasSubstr("The games in 3 rooms, and the chat, are lost"),
                                     HasSubstr("Only rooms that were saved earlier")));
  EXPECT_THAT(files(".part"), IsEmpty());
  start();
  expect_new_snake_in(seat);
  EXPECT_EQ(owner.get("/api/rooms/" + unsaved).status, 404);
}

TEST_F(SavedRoomFiles, InAReadOnlyFolderTheSnapshotIsNotUsedAndTheStopSaysWhatIsLost) {
  const peer::Reply seat = play_and_stop();
  fs::permissions(data / "rooms", fs::perms::owner_write, fs::perm_options::remove);
  // Root may write anything, unless it gives that right up.
  const std::string without_rights = geteuid() == 0 ? "--bounding-set=-dac_override " : "-- ";
  server.emplace(without_rights + peer::program_under_test() + ' ' + serve_command(), "",
                 "setpriv");
  EXPECT_THAT(wait_until_running(), HasSubstr("cannot be removed: Permission denied"));
  expect_new_snake_in(seat);
  EXPECT_THAT(stop(), HasSubstr("are lost"));
  fs::permissions(data / "rooms", fs::perms::owner_write, fs::perm_options::add);
}

TEST_F(SavedRoomFiles, AFolderThatAnotherServerUsesIsLeftToIt) {
  play_and_stop();
  const RoomFolder in_use(data / "rooms");
  EXPECT_THAT(start(), HasSubstr("another Coil server is using it"));
  EXPECT_EQ(describe_room().status, 404);
  EXPECT_GT(mass_in(owner.join()), 0);
  stop();
  EXPECT_THAT(files(".snapshot"), SizeIs(1));
}

}  // namespace
}  // namespace coil::server
