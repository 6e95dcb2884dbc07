// Every setting's value, with its default. table.cpp names, bounds and explains each.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "net/address.hpp"
#include "protocol/api_constants.hpp"
#include "room/room.hpp"
#include "server/base/log.hpp"
#include "server/config/public_url.hpp"

namespace coil::server {

using protocol::kBotLevels;

// The defaults fit a large classroom behind one address, where each browser may hold six
// connections for files beside its game socket.
struct Limits {
  int rooms = 32;
  int private_rooms = 256;
  int private_rooms_per_address = 60;
  int new_rooms_per_minute = 40;
  int wrong_codes_per_minute = 60;
  int empty_public_seconds = 60;
  int empty_private_seconds = 600;
  int connections = 20'000;
  int connections_per_address = 512;
  int players_per_address = 100;
  int joins_per_minute = 240;
  int requests_per_minute = 6000;
  int daily_runs_per_minute = 120;
  int sign_ups_per_hour = 120;
  int failed_logins_per_minute = 60;
  int handshakes_per_minute = 6000;
  int request_seconds = 10;
};

// How long data is kept, in days.
struct Keep {
  int game_days = 90;
  int login_days = 90;
  int address_days = 30;
  int report_days = 30;
  int audit_days = 365;
  int result_days = 30;
  int replay_days = 30;
  int replay_megabytes = 200;
};

enum class ChatMode : std::uint8_t { kEveryone, kAccounts, kOff };
inline constexpr auto kChatModes = std::to_array<std::string_view>({"everyone", "accounts", "off"});

struct ChatSettings {
  ChatMode mode = ChatMode::kEveryone;
  int per_sender_minute = 20;
  int per_address_minute = 300;
  int per_channel_second = 10;
};

// A text that may be empty, and may have several lines.
struct Prose {
  static constexpr std::size_t kMaxBytes = 16 * 1024;

  std::string text;

  friend bool operator==(const Prose&, const Prose&) = default;
};

// A text of one line, which may be empty.
struct Line {
  int max_characters;
  std::string text;
};

struct OptionalFile {
  std::string path;
};

// The URL of another server, or empty. It may hold a password.
struct ServiceUrl {
  std::string text;
};

// A name that is safe in a path and in a NATS subject.
struct Label {
  static bool fits(std::string_view name) {
    return !name.empty() && name.size() <= 63 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
               std::string_view::npos;
  }

  std::string text;
  bool may_be_empty = false;
};

// A host's name in the DNS, in lower-case ASCII. It may be empty.
struct DomainName {
  std::string text;
};

struct TlsSettings {
  OptionalFile certificate;
  OptionalFile key;
  int http_port = 0;
  ServiceUrl acme_url{"https://acme-v02.api.letsencrypt.org/directory"};
  Line acme_email{254};
};

// The path of a picture, or the picture itself as a data: URL. It may be empty.
struct Logo {
  std::string source;
};

// Each is as a browser sends it: "https://example.org".
struct OriginList {
  std::vector<std::string> origins;
};

struct SiteSettings {
  Line name{40};
  Line tagline{160};
  Logo logo;
  OriginList embed_origins;
};

struct ClusterSettings {
  ServiceUrl nats_url;
  Label node{.may_be_empty = true};
  Label name{"coil"};
  int replicas = 1;
  int drain_seconds = 2;
};

struct BackupSettings {
  int hours = 24;
  int keep = 7;
  OptionalFile folder;
};

struct AccessSettings {
  Prose join_code;
  bool guests = true;
  bool sign_ups = true;
  bool own_names = true;
  bool public_bots = false;

  friend bool operator==(const AccessSettings&, const AccessSettings&) = default;
};

// Never empty, and without repeats.
struct ModeList {
  std::vector<match::ModeIndex> modes{match::kFreeMode};
};

struct PublicRoomSettings {
  ModeList offered;
  int teams = match::kMinTeams;
  int round_seconds = match::kUsualRoundSeconds;
};

enum class EventHosts : std::uint8_t { kAdmins, kAccounts, kEveryone };

struct EventSettings {
  static constexpr int kMaxDays = 90;

  EventHosts hosts = EventHosts::kAdmins;
  Prose host_names;
  int seats = 500;
  int rooms = 16;
  int days = 14;
};

struct Notices {
  Prose rules;
  Prose privacy;
};

struct MetricsSettings {
  net::Address host = *net::Address::parse("127.0.0.1");
  int port = 0;
};

struct Settings {
  bool serves_tls() const { return !domain.text.empty() || !tls.certificate.path.empty(); }
  bool orders_certificate() const { return serves_tls() && tls.certificate.path.empty(); }

  net::Address host = *net::Address::parse("127.0.0.1");
  int port = 8080;
  DomainName domain;
  TlsSettings tls;
  SiteSettings site;
  std::string data;  // its default depends on the environment
  ServiceUrl database_url;
  ClusterSettings cluster;
  BackupSettings backup;
  PublicUrl public_url;
  std::vector<net::Network> trusted_proxies;
  LogLevel log_level = LogLevel::kInfo;
  int threads = 0;
  int hash_threads = 0;
  AccessSettings access;
  Notices notices;
  Prose blocked_words;
  OptionalFile blocked_words_file;
  ChatSettings chat;
  Keep keep;
  MetricsSettings metrics;
  Limits limits;
  room::RoomOptions room{.records = true};
  bool daily_challenge = true;
  PublicRoomSettings public_rooms;
  EventSettings events;
};

}  // namespace coil::server
