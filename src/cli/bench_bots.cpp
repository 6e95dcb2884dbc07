#include "cli/bench_bots.hpp"

namespace coil::cli {
namespace {

boost::json::object report_of(const arena::LevelScore& score) {
  return {{"kd", score.kills_per_death()},
          {"border_share", score.border_share()},
          {"kills", score.kills},
          {"deaths", score.deaths},
          {"mass_mean", score.mass_mean}};
}

}  // namespace

boost::json::object bench_bots(const arena::Tournament& tournament) {
  const auto [easy, medium, hard] = play_tournament(tournament);
  return {{"bots_per_level", tournament.bots_per_level},
          {"game_seconds", tournament.seconds},
          {"easy", report_of(easy)},
          {"medium", report_of(medium)},
          {"hard", report_of(hard)}};
}

}  // namespace coil::cli
