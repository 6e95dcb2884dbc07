// Writes the results of private rooms' rounds from its own thread, so that no tick waits for the
// disk. While the database refuses them, they wait and are tried again.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "protocol/party.hpp"
#include "room/round_result.hpp"
#include "server/base/log.hpp"
#include "server/base/periodic.hpp"
#include "server/store/round_results.hpp"

namespace coil::server {

class RoundWriter {
 public:
  static constexpr std::size_t kMaxWaiting = 2000;

  explicit RoundWriter(std::unique_ptr<Sql> sql);
  ~RoundWriter() { stop(); }

  // From any thread.
  void add(const protocol::RoomInfo& room, const room::RoundResult& result);

  // Tries once more to write what is waiting, and logs what is lost.
  void stop();

 private:
  void write_waiting();

  std::unique_ptr<Sql> sql_;
  std::mutex mutex_;
  std::deque<StoredRound> waiting_;
  RareWarning overflow_;
  std::optional<Periodic> writer_;
};

}  // namespace coil::server
