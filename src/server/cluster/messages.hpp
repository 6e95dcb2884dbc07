// All that one node may tell or ask another. node/message_handlers.cpp says what each does.
#pragma once

#include "server/cluster/shapes.hpp"

namespace coil::server {

// Ahead of the bucket, where the very next request may depend on it.
struct NodeUpdated {
  static constexpr const char* kTopic = "listed";
  NodeEntry entry;
};

void fields(auto&& field, NodeUpdated& message) {
  field("entry", message.entry);
}

// Settings or accounts have changed in the database.
struct DatabaseChanged {
  static constexpr const char* kTopic = "changed";
};

struct LoggedOut {
  static constexpr const char* kTopic = "logged_out";
  AccountId account = 0;
  std::string browser;  // empty for all
};

void fields(auto&& field, LoggedOut& message) {
  field("account", message.account);
  field("browser", message.browser);
}

// A browser that was logged in has a new login, to `account`, and its old one has ended.
struct LoginReplaced {
  static constexpr const char* kTopic = "login_replaced";
  Person was;
  AccountId account = 0;
  std::string login;
};

void fields(auto&& field, LoginReplaced& message) {
  field("was", message.was);
  field("account", message.account);
  field("login", message.login);
}

// Its owner has changed its skin or its status, which their other pages should show.
struct AccountEdited {
  static constexpr const char* kTopic = "account_edited";
  AccountId account = 0;
};

void fields(auto&& field, AccountEdited& message) {
  field("account", message.account);
}

struct Sanctioned {
  static constexpr const char* kTopic = "sanctioned";
  Sanction sanction;
};

void fields(auto&& field, Sanctioned& message) {
  field("sanction", message.sanction);
}

// An admin has kicked this person, who loses every seat of their browser and their account.
struct KickedOut {
  static constexpr const char* kTopic = "kicked_out";
  Person person;
  std::string reason;
};

void fields(auto&& field, KickedOut& message) {
  field("person", message.person);
  field("reason", message.reason);
}

// This account is suspended or deleted, so its scores in rounds go.
struct Disqualified {
  static constexpr const char* kTopic = "disqualified";
  AccountId account = 0;
};

void fields(auto&& field, Disqualified& message) {
  field("account", message.account);
}

struct RecordsErased {
  static constexpr const char* kTopic = "records_erased";
  AccountId account = 0;
};

void fields(auto&& field, RecordsErased& message) {
  field("account", message.account);
}

// An account has one snake at a time, and that is now this seat's.
struct SnakeSpawned {
  static constexpr const char* kTopic = "born";
  AccountId account = 0;
  std::string token;
};

void fields(auto&& field, SnakeSpawned& message) {
  field("account", message.account);
  field("token", message.token);
}

struct ChatPosted {
  static constexpr const char* kTopic = "said";
  ChatMessage message;
};

void fields(auto&& field, ChatPosted& said) {
  field("message", said.message);
}

// One message, or all of an account's.
struct ChatDeleted {
  static constexpr const char* kTopic = "unsaid";
  std::int64_t id = 0;
  AccountId account = 0;
};

void fields(auto&& field, ChatDeleted& message) {
  field("id", message.id);
  field("account", message.account);
}

struct Announced {
  static constexpr const char* kTopic = "announced";
  std::string room;  // empty for everyone
  std::string text;
};

void fields(auto&& field, Announced& message) {
  field("room", message.room);
  field("text", message.text);
}

struct SignedUp {
  static constexpr const char* kTopic = "signed_up";
  net::Address address;
};

void fields(auto&& field, SignedUp& message) {
  field("address", message.address);
}

struct LoginFailed {
  static constexpr const char* kTopic = "login_failed";
  LoginAttempt attempt;
};

void fields(auto&& field, LoginFailed& message) {
  field("attempt", message.attempt);
}

// A wrong code, of a room or of the server.
struct WrongCodeTried {
  static constexpr const char* kTopic = "guessed";
  net::Address address;
  bool join_code = false;
};

void fields(auto&& field, WrongCodeTried& message) {
  field("address", message.address);
  field("join_code", message.join_code);
}

struct PresenceQuery {
  static constexpr const char* kTopic = "who_is_there";
  using Answer = Presence::Accounts;
};

// The Person::id() of each who is there.
struct SanctionedPeopleQuery {
  static constexpr const char* kTopic = "who_would_be_hit";
  using Answer = std::vector<std::string>;
  std::string target;
};

void fields(auto&& field, SanctionedPeopleQuery& message) {
  field("target", message.target);
}

struct OffendersQuery {
  static constexpr const char* kTopic = "who_offended";
  using Answer = std::deque<Offenders::Entry>;
};

// In the global channel.
struct ChatHistoryQuery {
  static constexpr const char* kTopic = "what_was_said";
  using Answer = std::vector<ChatMessage>;
};

// For the dashboard, as JSON: a room's map, or with no room the node's figures. Empty if it is
// gone.
struct DashboardQuery {
  static constexpr const char* kTopic = "how_goes_it";
  using Answer = std::string;
  std::string room;
};

void fields(auto&& field, DashboardQuery& message) {
  field("room", message.room);
}

// Answered with the entry that now lists it, or with nothing for a no.
struct AdoptRoom {
  static constexpr const char* kTopic = "adopt";
  using Answer = std::optional<NodeEntry>;
  MovingRoom room;
};

void fields(auto&& field, AdoptRoom& message) {
  field("room", message.room);
}

// It follows an AdoptRoom that got no answer in time, since the room then goes to another.
struct CancelAdoption {
  static constexpr const char* kTopic = "disown";
  std::string room;
};

void fields(auto&& field, CancelAdoption& message) {
  field("room", message.room);
}

// Results that a stopping node has not been able to save.
struct UnsavedResults {
  static constexpr const char* kTopic = "unsaved";
  using Answer = bool;
  std::vector<Game> games;
};

void fields(auto&& field, UnsavedResults& message) {
  field("games", message.games);
}

}  // namespace coil::server
