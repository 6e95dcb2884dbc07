#include "server/services.hpp"

#include <limits>

#include "server/files.hpp"
#include "server/refusal.hpp"
#include "server/store/retention.hpp"

namespace coil::server {
namespace {

constexpr int kUnlimited = std::numeric_limits<int>::max();
// A page may be changing from one stream to another.
constexpr int kStreamsPerPlayer = 2;

BlockedWords load_blocked_words(const Settings& settings) {
  std::string list = settings.blocked_words.text;
  if (const std::string& path = settings.blocked_words_file.path; !path.empty()) {
    list += '\n' + read_text_file(path, "file of blocked words", BlockedWords::kMaxFileBytes);
  }
  return BlockedWords(list);
}

DataFolder take_folder(const std::string& path) {
  DataFolder folder(path);
  folder.lock();
  folder.prepare();
  refresh_likenesses(*folder.connect());
  return folder;
}

}  // namespace

Services::Services(Settings initial)
    : settings(std::move(initial)),
      blocked_words(load_blocked_words(settings)),
      folder(take_folder(settings.data)),
      connections(settings.limits.connections, settings.limits.connections_per_address),
      players(kUnlimited, settings.limits.players_per_address),
      listeners(kUnlimited, kStreamsPerPlayer * settings.limits.players_per_address),
      recorder(folder.connect()),
      rooms(settings, metrics, presence, std::bind_front(&Recorder::add, &recorder)),
      chat(settings.chat, streams, presence),
      login_guard(settings.limits.failed_logins_per_minute),
      tidier_(folder.connect()),
      tidying_("coil-tidy", std::chrono::seconds(10), [this] { tidy_up(); }) {}

void Services::send_away(const Presence::Filter& people, engine::CloseReason reason) {
  presence.end_streams(people);
  for (const Visit& seat : presence.seats(people)) {
    rooms.in_room(seat.room,
                  [token = seat.token, reason](HostedRoom& room) { room.dismiss(token, reason); });
  }
}

void Services::check_words(std::string_view text) const {
  if (blocked_words.found_in(text)) {
    throw Refusal(400, "blocked_word", "That holds a word which this server does not allow.");
  }
}

void Services::tidy_up() {
  chat.forget_rooms([this](const std::string& code) { return !rooms.find(code); });
  const Clock::time_point end = Clock::now() + std::chrono::seconds(1);
  while (drop_some_old(*tidier_, settings.keep, unix_now()) && Clock::now() < end) {
    // SQLite keeps no queue of writers, so those that are waiting need a gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

}  // namespace coil::server
