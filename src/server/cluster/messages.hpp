// The messages between nodes. node/message_handlers.cpp says what each one does.
//
// Nodes of two builds run side by side during an upgrade, so topics and member names stay as they
// are. A message whose meaning changes gets a new topic, which an older node answers with null.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/chat/chat.hpp"
#include "server/cluster/directory.hpp"
#include "server/json/room_json.hpp"
#include "server/rooms/offenders.hpp"
#include "server/store/records.hpp"
#include "server/store/sanctions.hpp"

namespace coil::room {
BOOST_DESCRIBE_STRUCT(Result, (), (account, size, kills, seconds, died, life, mode))
}

namespace coil::server {

// The types of other folders that messages carry.
BOOST_DESCRIBE_STRUCT(RoomSummary, (),
                      (code, node, is_private, players, seats, taken, overloaded, plan,
                       projector_key))
BOOST_DESCRIBE_STRUCT(NodeEntry, (), (name, release, serial, draining, has_space, rooms))
BOOST_DESCRIBE_STRUCT(Sanction, (), (id, kind, target, name, reason, created_at, until))
BOOST_DESCRIBE_STRUCT(LoginAttempt, (), (address, account, known_browser))
BOOST_DESCRIBE_STRUCT(Participant, (), (person, room, token, badge, member, ghost, pending, team))
BOOST_DESCRIBE_STRUCT(Offenders::Entry, (), (participant, offence, times, at))
BOOST_DESCRIBE_STRUCT(Presence::Accounts, (), (playing, online))
BOOST_DESCRIBE_STRUCT(Game, (), (id, ended_at, result))

// A directory entry, sent directly when the next request may need it before the bucket delivers it.
struct NodeUpdated {
  static constexpr const char* kTopic = "listed";
  NodeEntry entry;
};
BOOST_DESCRIBE_STRUCT(NodeUpdated, (), (entry))

// Settings or accounts have changed in the database.
struct DatabaseChanged {
  static constexpr const char* kTopic = "changed";
};
BOOST_DESCRIBE_STRUCT(DatabaseChanged, (), ())

struct LoggedOut {
  static constexpr const char* kTopic = "logged_out";
  AccountId account = 0;
  std::string browser;  // empty for all of the account's browsers
};
BOOST_DESCRIBE_STRUCT(LoggedOut, (), (account, browser))

// A logged-in browser has logged in again, to `account`. Its old login has ended.
struct LoginReplaced {
  static constexpr const char* kTopic = "login_replaced";
  Person was;
  AccountId account = 0;
  std::string login;
};
BOOST_DESCRIBE_STRUCT(LoginReplaced, (), (was, account, login))

// An account's skin or status has changed, and its other pages should show that.
struct AccountEdited {
  static constexpr const char* kTopic = "account_edited";
  AccountId account = 0;
};
BOOST_DESCRIBE_STRUCT(AccountEdited, (), (account))

struct Sanctioned {
  static constexpr const char* kTopic = "sanctioned";
  Sanction sanction;
};
BOOST_DESCRIBE_STRUCT(Sanctioned, (), (sanction))

// An admin has kicked this person, who loses every seat of their browser and their account.
struct KickedOut {
  static constexpr const char* kTopic = "kicked_out";
  Person person;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(KickedOut, (), (person, reason))

// This account is suspended or deleted, so its round scores are removed.
struct Disqualified {
  static constexpr const char* kTopic = "disqualified";
  AccountId account = 0;
};
BOOST_DESCRIBE_STRUCT(Disqualified, (), (account))

struct RecordsErased {
  static constexpr const char* kTopic = "records_erased";
  AccountId account = 0;
};
BOOST_DESCRIBE_STRUCT(RecordsErased, (), (account))

// An account has one snake at a time. The seat with this token now has it.
struct SnakeSpawned {
  static constexpr const char* kTopic = "born";
  AccountId account = 0;
  std::string token;
};
BOOST_DESCRIBE_STRUCT(SnakeSpawned, (), (account, token))

struct ChatPosted {
  static constexpr const char* kTopic = "said";
  ChatMessage message;
};
BOOST_DESCRIBE_STRUCT(ChatPosted, (), (message))

// Deletes one message, or all messages of an account.
struct ChatDeleted {
  static constexpr const char* kTopic = "unsaid";
  std::int64_t id = 0;
  AccountId account = 0;
};
BOOST_DESCRIBE_STRUCT(ChatDeleted, (), (id, account))

struct Announced {
  static constexpr const char* kTopic = "announced";
  std::string room;  // empty for everyone
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Announced, (), (room, text))

struct SignedUp {
  static constexpr const char* kTopic = "signed_up";
  net::Address address;
};
BOOST_DESCRIBE_STRUCT(SignedUp, (), (address))

struct LoginFailed {
  static constexpr const char* kTopic = "login_failed";
  LoginAttempt attempt;
};
BOOST_DESCRIBE_STRUCT(LoginFailed, (), (attempt))

// Someone tried a wrong room code or a wrong join code.
struct WrongCodeTried {
  static constexpr const char* kTopic = "guessed";
  net::Address address;
  bool join_code = false;
};
BOOST_DESCRIBE_STRUCT(WrongCodeTried, (), (address, join_code))

struct PresenceQuery {
  static constexpr const char* kTopic = "who_is_there";
  using Answer = Presence::Accounts;
};
BOOST_DESCRIBE_STRUCT(PresenceQuery, (), ())

// Asks for the Person::id() of each connected person that a sanction on `target` would affect.
struct SanctionedPeopleQuery {
  static constexpr const char* kTopic = "who_would_be_hit";
  using Answer = std::vector<std::string>;
  std::string target;
};
BOOST_DESCRIBE_STRUCT(SanctionedPeopleQuery, (), (target))

struct OffendersQuery {
  static constexpr const char* kTopic = "offenders";
  using Answer = std::deque<Offenders::Entry>;
};
BOOST_DESCRIBE_STRUCT(OffendersQuery, (), ())

// Asks for the recent messages of the global channel.
struct ChatHistoryQuery {
  static constexpr const char* kTopic = "what_was_said";
  using Answer = std::vector<ChatMessage>;
};
BOOST_DESCRIBE_STRUCT(ChatHistoryQuery, (), ())

// Asks for a room's map, or for the node's figures if `room` is empty. The answer is JSON text. It
// is empty if the room has closed.
struct DashboardQuery {
  static constexpr const char* kTopic = "how_goes_it";
  using Answer = std::string;
  std::string room;
};
BOOST_DESCRIBE_STRUCT(DashboardQuery, (), (room))

// Results that a stopping node has not been able to save.
struct UnsavedResults {
  static constexpr const char* kTopic = "unsaved_results";
  using Answer = bool;
  std::vector<Game> games;
};
BOOST_DESCRIBE_STRUCT(UnsavedResults, (), (games))

}  // namespace coil::server
