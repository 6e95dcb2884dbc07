#include "server/node/replay_writer.hpp"

#include <fmt/core.h>

namespace coil::server {
namespace {

// Other writers wait for a transaction, so each is short.
constexpr std::size_t kBatchBytes = 1 << 20;

std::size_t size_of(const replay::Block& block) {
  return sizeof block + block.keyframe.size() + block.commands.size() +
         block.names.size() * sizeof(replay::Name);
}

}  // namespace

ReplayWriter::ReplayWriter(std::unique_ptr<Sql> sql, ReplayArchive& archive)
    : sql_(std::move(sql)), archive_(archive) {
  writer_.emplace("coil-replays", std::chrono::milliseconds(100), [this] { write_waiting(); });
}

void ReplayWriter::add(const protocol::RoomInfo& room, const std::string& secret,
                       replay::RecordedBlock recorded) {
  const auto [series, round, number] = *recorded.place;
  ReplayEntry entry{replay_key_from(secret),
                    room.event ? ReplayKind::kEvent : ReplayKind::kRound,
                    room.results_key,
                    series,
                    round,
                    replay::round_header()};
  entry.header.title = room.name;
  const std::lock_guard lock(mutex_);
  if (waiting_bytes_ >= kMaxWaitingBytes)
    return losses_.log("Replays are being lost: too many are waiting for the database.");
  waiting_bytes_ += size_of(recorded.block);
  waiting_.push_back({std::move(entry), number, std::move(recorded.block)});
}

// Only this removes blocks from the queue, so those of a batch stay where they are meanwhile.
void ReplayWriter::write_waiting() {
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) {
    std::vector<const Waiting*> batch;
    std::size_t bytes = 0;
    for (auto next = waiting_.begin(); next != waiting_.end() && bytes < kBatchBytes; ++next) {
      batch.push_back(&*next);
      bytes += size_of(next->block);
    }
    lock.unlock();
    if (archive_.has_space()) write(batch);
    lock.lock();
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(batch));
    waiting_bytes_ -= bytes;
  }
}

void ReplayWriter::write(std::span<const Waiting* const> batch) try {
  Transaction transaction(*sql_, WriteLock::kRows);
  for (const Waiting* waiting : batch) {
    if (waiting->number == 0) archive_.save(*sql_, waiting->entry, {});
    if (!append_replay_part(*sql_, waiting->entry.key, waiting->number, to_part(waiting->block))) {
      early_ends_.log(
          fmt::format("The replay of a round ends early: it has reached {} MB, or a part of it was "
                      "lost or deleted.",
                      kMaxReplayBytes / 1'000'000));
    }
  }
  transaction.commit();
} catch (const StoreError& error) {
  if (error.kind == StoreError::Kind::kOther) throw;
  losses_.log(
      fmt::format("Replays are being lost. Is the database's disk full? {}.", error.what()));
}

void ReplayWriter::stop() {
  if (!writer_) return;
  writer_.reset();
  try {
    write_waiting();
  } catch (const StoreError& error) {
    log_warning(fmt::format("The last seconds of some replays are lost. {}", error.what()));
  }
}

}  // namespace coil::server
