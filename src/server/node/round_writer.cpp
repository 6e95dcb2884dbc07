#include "server/node/round_writer.hpp"

#include <fmt/core.h>

#include "match/mode.hpp"

namespace coil::server {
namespace {

std::vector<ResultRow> rows_of(const std::vector<match::Player>& players) {
  std::vector<ResultRow> rows;
  for (const match::Player& player : players) {
    rows.push_back(
        {player.identity.account, player.profile.name, player.profile.bot, player.score});
    rows.back().score.team = player.team;
  }
  return rows;
}

}  // namespace

RoundWriter::RoundWriter(std::unique_ptr<Sql> sql) : sql_(std::move(sql)) {
  writer_.emplace("coil-rounds", std::chrono::milliseconds(100), [this] { write_waiting(); });
}

void RoundWriter::add(const protocol::RoomInfo& room, const room::RoundResult& result) {
  const match::Round& round = result.round;
  StoredRound stored{room.results_key,
                     result.series.number,
                     result.series.round,
                     result.series.rounds,
                     room.name,
                     room.event,
                     std::string(match::kModeKeys[round.mode]),
                     {round.team_points.begin(), round.team_points.begin() + round.teams},
                     round.winning_team,
                     unix_now(),
                     rows_of(result.results),
                     rows_of(result.standings)};
  const std::lock_guard lock(mutex_);
  if (waiting_.size() < kMaxWaiting) {
    waiting_.push_back(std::move(stored));
  } else {
    overflow_.log("Too many results of rounds are waiting for the database. New ones are lost.");
  }
}

// Only this removes rounds from the queue, so the first one stays where it is meanwhile.
void RoundWriter::write_waiting() {
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) {
    const StoredRound& round = waiting_.front();
    lock.unlock();
    Transaction transaction(*sql_, WriteLock::kRows);
    save_round(*sql_, round);
    transaction.commit();
    lock.lock();
    waiting_.pop_front();
  }
}

void RoundWriter::stop() {
  if (!writer_) return;
  writer_.reset();
  try {
    write_waiting();
  } catch (const StoreError& error) {
    log_warning(
        fmt::format("The results of {} rounds are lost. {}", waiting_.size(), error.what()));
  }
}

}  // namespace coil::server
