// Writes the recordings of private rooms' rounds from its own thread, block by block, so that no
// tick waits for the disk. While the database is away they wait. If it is full, they are dropped.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "protocol/party.hpp"
#include "replay/recorder.hpp"
#include "server/base/periodic.hpp"
#include "server/node/replay_archive.hpp"

namespace coil::server {

class ReplayWriter {
 public:
  static constexpr std::size_t kMaxWaitingBytes = 32 << 20;

  ReplayWriter(std::unique_ptr<Sql> sql, ReplayArchive& archive);
  ~ReplayWriter() { stop(); }

  // From any thread. The blocks of one recording have the same secret, and no other has it.
  void add(const protocol::RoomInfo& room, const std::string& secret,
           replay::RecordedBlock recorded);
  // Tries once more to write what is waiting, and logs what is lost.
  void stop();

 private:
  struct Waiting {
    ReplayEntry entry;
    int number;
    replay::Block block;
  };

  void write_waiting();
  void write(std::span<const Waiting* const> batch);

  std::unique_ptr<Sql> sql_;
  ReplayArchive& archive_;
  std::mutex mutex_;
  std::deque<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  RareWarning losses_;
  RareWarning early_ends_;
  std::optional<Periodic> writer_;
};

}  // namespace coil::server
