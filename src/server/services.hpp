// The parts of a running server that its API works with.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/accounts/recorder.hpp"
#include "server/chat/chat.hpp"
#include "server/rooms/rooms.hpp"
#include "server/store/data_folder.hpp"
#include "server/words/blocked_words.hpp"

namespace coil::server {

// In the order in which they must start. Any thread may use each.
struct Services {
  // Throws StartError.
  explicit Services(Settings initial);

  // Frees these people's seats, and closes their streams.
  void send_away(const Presence::Filter& people, engine::CloseReason reason);
  // Throws a Refusal.
  void check_words(std::string_view text) const;

  const Settings settings;
  const BlockedWords blocked_words;
  DataFolder folder;
  Metrics metrics;
  Quota connections;
  Quota players;
  Quota listeners;
  Presence presence;
  Recorder recorder;
  Rooms rooms;
  Streams streams;
  Chat chat;
  LoginGuard login_guard;

 private:
  void tidy_up();

  std::unique_ptr<Sql> tidier_;
  Periodic tidying_;
};

}  // namespace coil::server
