// Writes the results of games, a few times a second, so that no tick waits for the disk.
#pragma once

#include <mutex>
#include <optional>

#include "server/log.hpp"
#include "server/periodic.hpp"
#include "server/store/records.hpp"

namespace coil::server {

// While the database refuses them, as with a full disk, they wait and are tried again.
class Recorder {
 public:
  static constexpr std::size_t kMaxWaiting = 100'000;

  explicit Recorder(std::unique_ptr<Sql> sql);
  // Writes what is waiting.
  ~Recorder();

  // From any thread.
  void add(const protocol::Result& result);
  // One that another node could not save.
  void add_game(const Game& game);
  std::size_t waiting();
  std::vector<Game> waiting_games();

 private:
  void write_waiting();

  std::unique_ptr<Sql> sql_;
  std::mutex mutex_;
  std::vector<Game> waiting_;
  RareWarning overflow_;
  std::optional<Periodic> writer_;
};

}  // namespace coil::server
