// Records a round of bots, as `coil bench match --mode hill --bots 8 --seconds 30` does. It writes
// the file without its module to standard output, and the match's last hash to standard error.
#include <cstdio>

#include "match/bot_round.hpp"
#include "replay/recorder.hpp"

int main() {
  using namespace coil;
  replay::Recorder recorder;
  const match::Match played =
      play_bot_round({.bots = 8, .seconds = 30, .mode = *match::find_mode("hill")},
                     std::bind_front(&replay::Recorder::step, &recorder));
  const std::string file = write_file(replay_of_round(recorder.finished));
  std::fwrite(file.data(), 1, file.size(), stdout);
  std::fprintf(stderr, "%016llx", played.hash());
}
