#include "server/config/table.hpp"

#include <algorithm>

namespace coil::server {
namespace {

// The field at the end of a path of members, such as Settings::limits, Limits::connections.
template <class... Members>
std::function<Field(Settings&)> at(Members... path) {
  return [=](Settings& settings) -> Field { return &(settings.*....*path); };
}

Range length_of(const Line& line) {
  return {0, static_cast<double>(line.max_characters)};
}

std::vector<Setting> server_rows() {
  using enum Applies;
  using room::RoomOptions;
  return {
      {"host",
       at(&Settings::host),
       {},
       kAfterRestart,
       "The address to listen on. 0.0.0.0 lets other machines in, and :: over IPv6 too."},
      {"port", at(&Settings::port), Range{0, 65535}, kAfterRestart,
       "The port to listen on. 0 picks a free one."},
      {"domain",
       at(&Settings::domain),
       {},
       kAfterRestart,
       "Serves HTTPS under this name, with a certificate that the server gets and renews itself.",
       Exposure::kHostOnly},
      {"data",
       at(&Settings::data),
       {},
       kAfterRestart,
       "The folder for what the server stores.",
       Exposure::kHostOnly},
      {"database_url",
       at(&Settings::database_url),
       {},
       kAfterRestart,
       "A PostgreSQL database to use instead of the data folder, as postgresql://user@host/name.",
       Exposure::kHostSecret},
      {"public_url",
       at(&Settings::public_url),
       {},
       kAfterRestart,
       "The address that players open, when the server is behind a proxy."},
      {"trusted_proxies",
       at(&Settings::trusted_proxies),
       {},
       kAfterRestart,
       "The proxies whose X-Forwarded-For, -Host and -Proto headers are believed."},
      {"log_level", at(&Settings::log_level), Choices{"debug", "info", "warning", "off"}, kAtOnce,
       "The least important messages to log. debug adds every request."},
      {"threads", at(&Settings::threads), Range{0, 256}, kAfterRestart,
       "Threads that run rooms. 0 is one for each core."},
      {"hash_threads", at(&Settings::hash_threads), Range{0, 64}, kAfterRestart,
       "Threads that check passwords, at 64 MiB each. 0 is half of the cores, and at most 4."},
      {"debug", at(&Settings::room, &RoomOptions::debug), Choices{"false", "true"}, kAfterRestart,
       "Lets any player teleport from the page's debug panel."},

      {"tls.certificate",
       at(&Settings::tls, &TlsSettings::certificate),
       {},
       kAfterRestart,
       "A PEM file with your own certificate and its chain. It is read again when it changes.",
       Exposure::kHostOnly},
      {"tls.key",
       at(&Settings::tls, &TlsSettings::key),
       {},
       kAfterRestart,
       "A PEM file with that certificate's private key.",
       Exposure::kHostOnly},
      {"tls.http_port", at(&Settings::tls, &TlsSettings::http_port), Range{0, 65535}, kAfterRestart,
       "The port that redirects plain HTTP to HTTPS. 0 is none. With a domain, the default is 80.",
       Exposure::kHostOnly},
      {"tls.acme_url",
       at(&Settings::tls, &TlsSettings::acme_url),
       {},
       kAfterRestart,
       "The ACME directory of the authority that issues the domain's certificate.",
       Exposure::kHostOnly},
      {"tls.acme_email",
       at(&Settings::tls, &TlsSettings::acme_email),
       {},
       kAfterRestart,
       "The email address that the authority is given. By default, webmaster at the domain.",
       Exposure::kHostOnly},

      {"site.name", at(&Settings::site, &SiteSettings::name), length_of(SiteSettings().name),
       kAtOnce, "The name in the menu, the tab's title, the installed app and link previews."},
      {"site.tagline", at(&Settings::site, &SiteSettings::tagline),
       length_of(SiteSettings().tagline), kAtOnce, "A sentence that is shown under the name."},
      {"site.logo",
       at(&Settings::site, &SiteSettings::logo),
       {},
       kAtOnce,
       "The picture that is shown with the name."},
      {"site.embed_origins",
       at(&Settings::site, &SiteSettings::embed_origins),
       {},
       kAtOnce,
       "The sites that may show the game in a frame, and read the public leaderboards."},

      {"access.join_code",
       at(&Settings::access, &AccessSettings::join_code),
       {},
       kAtOnce,
       "If set, each browser must give it once before it can play, chat, sign up or see records.",
       Exposure::kSecret},
      {"access.guests", at(&Settings::access, &AccessSettings::guests), Choices{"false", "true"},
       kAtOnce, "Whether anyone may play without an account."},
      {"access.sign_ups", at(&Settings::access, &AccessSettings::sign_ups),
       Choices{"false", "true"}, kAtOnce,
       "Whether players may make their own accounts. Admins always can."},
      {"access.own_names", at(&Settings::access, &AccessSettings::own_names),
       Choices{"false", "true"}, kAtOnce,
       "Whether guests and new accounts choose their names, or only get generated ones."},
      {"access.public_bots", at(&Settings::access, &AccessSettings::public_bots),
       Choices{"false", "true"}, kAtOnce,
       "Whether bots that users have programmed may join public rooms."},
      {"notices.rules",
       at(&Settings::notices, &Notices::rules),
       {},
       kAtOnce,
       "The server's rules, which the menu links to."},
      {"notices.privacy",
       at(&Settings::notices, &Notices::privacy),
       {},
       kAtOnce,
       "What the host does with players' data, which the menu links to."},

      {"blocked_words",
       at(&Settings::blocked_words),
       {},
       kAtOnce,
       "Words that names and chat may not hold, between commas. word* also blocks longer ones."},
      {"blocked_words_file",
       at(&Settings::blocked_words_file),
       {},
       kAfterRestart,
       "A text file of more blocked words, one on each line.",
       Exposure::kHostOnly},
      {"chat.mode", at(&Settings::chat, &ChatSettings::mode),
       Choices(kChatModes.begin(), kChatModes.end()), kAtOnce, "Who may read and write chat."},
      {"chat.per_sender_minute", at(&Settings::chat, &ChatSettings::per_sender_minute),
       Range{1, 100'000}, kAfterRestart, "Messages that one player may send in a minute."},
      {"chat.per_address_minute", at(&Settings::chat, &ChatSettings::per_address_minute),
       Range{1, 100'000}, kAfterRestart,
       "Messages from one address to rooms in a minute. A fifth as many may go to everyone."},
      {"chat.per_channel_second", at(&Settings::chat, &ChatSettings::per_channel_second),
       Range{1, 50}, kAfterRestart, "Messages that one channel carries in a second."},

      {"keep.game_days", at(&Settings::keep, &Keep::game_days), Range{1, 36'500}, kAtOnce,
       "How long each game of an account is kept. Totals are kept for good."},
      {"keep.login_days", at(&Settings::keep, &Keep::login_days), Range{1, 400}, kAtOnce,
       "How long a login lasts without being used."},
      {"keep.address_days", at(&Settings::keep, &Keep::address_days), Range{0, 36'500}, kAtOnce,
       "How long the address that a login came from is kept."},
      {"keep.report_days", at(&Settings::keep, &Keep::report_days), Range{1, 36'500}, kAtOnce,
       "How long a report, with its chat, waits for an admin."},
      {"keep.audit_days", at(&Settings::keep, &Keep::audit_days), Range{30, 36'500}, kAtOnce,
       "How long an entry of the audit log is kept."},

      {"keep.result_days", at(&Settings::keep, &Keep::result_days), Range{1, 36'500}, kAtOnce,
       "How long the results of private rooms' rounds are kept."},
      {"keep.replay_days", at(&Settings::keep, &Keep::replay_days), Range{1, 36'500}, kAtOnce,
       "How long replays, and the daily challenge's scores, are kept."},
      {"keep.replay_megabytes", at(&Settings::keep, &Keep::replay_megabytes), Range{1, 1'000'000},
       kAtOnce,
       "How much of the database all replays together may take. Past it, old ones are deleted."},
      {"backup.hours", at(&Settings::backup, &BackupSettings::hours), Range{0, 8760}, kAfterRestart,
       "How often the data folder's database is backed up. 0 is never.", Exposure::kHostOnly},
      {"backup.keep", at(&Settings::backup, &BackupSettings::keep), Range{1, 10'000}, kAfterRestart,
       "How many automatic backups are kept.", Exposure::kHostOnly},
      {"backup.folder",
       at(&Settings::backup, &BackupSettings::folder),
       {},
       kAfterRestart,
       "Where backups go, if not to backups/ in the data folder.",
       Exposure::kHostOnly},

      {"cluster.nats_url",
       at(&Settings::cluster, &ClusterSettings::nats_url),
       {},
       kAfterRestart,
       "Makes this server a node of a cluster. nats://host or tls://host; several between commas.",
       Exposure::kHostSecret},
      {"cluster.node",
       at(&Settings::cluster, &ClusterSettings::node),
       {},
       kAfterRestart,
       "This node's name, by which the proxy finds it. By default the machine's.",
       Exposure::kHostOnly},
      {"cluster.name",
       at(&Settings::cluster, &ClusterSettings::name),
       {},
       kAfterRestart,
       "The cluster's name. Clusters that share a NATS server need different names.",
       Exposure::kHostOnly},
      {"cluster.replicas", at(&Settings::cluster, &ClusterSettings::replicas), Range{1, 5},
       kAfterRestart, "NATS servers that hold the directory of nodes.", Exposure::kHostOnly},
      {"cluster.drain_seconds", at(&Settings::cluster, &ClusterSettings::drain_seconds),
       Range{0, 600}, kAfterRestart,
       "How long a stopping node goes on answering requests once its rooms have moved.",
       Exposure::kHostOnly},

      {"metrics.port", at(&Settings::metrics, &MetricsSettings::port), Range{0, 65535},
       kAfterRestart, "The port of /metrics, for Prometheus. 0 is off."},
      {"metrics.host",
       at(&Settings::metrics, &MetricsSettings::host),
       {},
       kAfterRestart,
       "The address that /metrics listens on. It asks for no password."},

      {"room.seats", at(&Settings::room, &RoomOptions::seats), Range{1, 10'000}, kAfterRestart,
       "How many people a public room holds."},
      {"room.bots", at(&Settings::room, &RoomOptions::bots),
       Range{0, match::BotSettings::kMaxCount}, kAtOnce,
       "Bots fill a public room up to this many snakes, and leave as people join."},
      {"room.bot_level", at(&Settings::room, &RoomOptions::bot_mix),
       Choices(kBotLevels.begin(), kBotLevels.end()), kAtOnce,
       "How well the bots of public rooms play."},
      {"room.modes",
       at(&Settings::public_rooms, &PublicRoomSettings::offered),
       {},
       kAtOnce,
       "The modes that have public rooms. The first is for players who choose none."},
      {"room.teams", at(&Settings::public_rooms, &PublicRoomSettings::teams),
       Range{match::kMinTeams, arena::kMaxTeams}, kAtOnce,
       "Teams in a public room of the teams mode."},
      {"room.round_seconds", at(&Settings::public_rooms, &PublicRoomSettings::round_seconds),
       Range{protocol::kMinRoundSeconds, protocol::kMaxRoundSeconds}, kAtOnce,
       "How long a round lasts in a public room. The free mode has no rounds there."},
      {"room.security", at(&Settings::room, &RoomOptions::security),
       Choices{"high", "medium", "low"}, kAtOnce,
       "Who decides collisions. high: the server. medium: admins' clients decide for their own "
       "snakes. low: every client does, so use it only among friends."},
      {"room.replays", at(&Settings::room, &RoomOptions::records), Choices{"false", "true"},
       kAtOnce,
       "Whether the server keeps replays: of private rooms' rounds, clips, reports and daily "
       "runs."},
      {"room.grace_seconds", at(&Settings::room, &RoomOptions::grace_seconds), Range{1, 120},
       kAtOnce, "How long a seat and its snake wait for a player whose link was lost."},
      {"room.idle_seconds", at(&Settings::room, &RoomOptions::idle_seconds), Range{5, 86'400},
       kAtOnce, "How long a seat may be held without playing."},

      {"room.daily_challenge", at(&Settings::daily_challenge), Choices{"false", "true"}, kAtOnce,
       "Whether the menu has a daily challenge."},

      {"events.hosts", at(&Settings::events, &EventSettings::hosts),
       Choices{"admins", "accounts", "everyone"}, kAtOnce,
       "Who may create an event, which is a large private room whose link lasts for days."},
      {"events.host_names",
       at(&Settings::events, &EventSettings::host_names),
       {},
       kAtOnce,
       "Other accounts that may create an event, between commas."},
      {"events.seats", at(&Settings::events, &EventSettings::seats),
       Range{protocol::kMinPrivateSeats, protocol::kMaxEventSeats}, kAtOnce,
       "The most players that an event may have. As many again may watch."},
      {"events.rooms", at(&Settings::events, &EventSettings::rooms), Range{0, 1000}, kAtOnce,
       "Events that may be open at once. 0 lets nobody create one."},
      {"events.days", at(&Settings::events, &EventSettings::days),
       Range{1, EventSettings::kMaxDays}, kAtOnce,
       "How long an empty event, and so its link, lasts."},
      {"limits.rooms", at(&Settings::limits, &Limits::rooms), Range{1, 10'000}, kAfterRestart,
       "Public rooms. Another opens when all are full, up to this many."},
      {"limits.private_rooms", at(&Settings::limits, &Limits::private_rooms), Range{0, 10'000},
       kAtOnce, "Private rooms in all, besides events. 0 lets nobody create one."},
      {"limits.private_rooms_per_address",
       at(&Settings::limits, &Limits::private_rooms_per_address), Range{1, 10'000}, kAfterRestart,
       "Open private rooms that one address has created."},
      {"limits.new_rooms_per_minute", at(&Settings::limits, &Limits::new_rooms_per_minute),
       Range{1, 1'000'000}, kAfterRestart,
       "Private rooms that one address may create in a minute."},
      {"limits.wrong_codes_per_minute", at(&Settings::limits, &Limits::wrong_codes_per_minute),
       Range{1, 1'000'000}, kAfterRestart,
       "Wrong room codes that one address may try in a minute."},
      {"limits.empty_public_seconds", at(&Settings::limits, &Limits::empty_public_seconds),
       Range{1, 86'400}, kAfterRestart,
       "How long an empty public room stays open. The last one always does."},
      {"limits.empty_private_seconds", at(&Settings::limits, &Limits::empty_private_seconds),
       Range{1, 86'400}, kAfterRestart, "How long an empty private room, and so its link, lasts."},
      {"limits.connections", at(&Settings::limits, &Limits::connections), Range{1, 1'000'000},
       kAfterRestart, "Open connections in all, for files and for play."},
      {"limits.connections_per_address", at(&Settings::limits, &Limits::connections_per_address),
       Range{1, 1'000'000}, kAfterRestart,
       "Open connections from one address, other than a trusted proxy."},
      {"limits.players_per_address", at(&Settings::limits, &Limits::players_per_address),
       Range{1, 1'000'000}, kAfterRestart, "Seats held from one address."},
      {"limits.joins_per_minute", at(&Settings::limits, &Limits::joins_per_minute),
       Range{1, 1'000'000}, kAfterRestart, "Requests for a seat from one address in a minute."},
      {"limits.requests_per_minute", at(&Settings::limits, &Limits::requests_per_minute),
       Range{1, 1'000'000}, kAfterRestart,
       "Requests about accounts, records and chat from one address in a minute."},
      {"limits.daily_runs_per_minute", at(&Settings::limits, &Limits::daily_runs_per_minute),
       Range{1, 1'000'000}, kAfterRestart,
       "Runs of the daily challenge that one address may have checked in a minute."},
      {"limits.sign_ups_per_hour", at(&Settings::limits, &Limits::sign_ups_per_hour),
       Range{1, 1'000'000}, kAfterRestart, "Accounts that one address may create in an hour."},
      {"limits.failed_logins_per_minute", at(&Settings::limits, &Limits::failed_logins_per_minute),
       Range{1, 1'000'000}, kAfterRestart, "Wrong passwords from one address in a minute."},
      {"limits.handshakes_per_minute", at(&Settings::limits, &Limits::handshakes_per_minute),
       Range{1, 1'000'000}, kAfterRestart, "TLS handshakes from one address in a minute."},
      {"limits.request_seconds", at(&Settings::limits, &Limits::request_seconds), Range{1, 600},
       kAfterRestart, "How long a connection may take to send a request, or sit idle."},
  };
}

Setting rule_row(const arena::RuleRow& rule) {
  // A new shape would leave snakes outside the border.
  const bool fixed =
      rule.key == "tick_rate" || rule.key == "world_shape" || rule.key == "world_aspect";
  Setting row{
      .key = "arena." + std::string(rule.key),
      .field = std::visit(
          [](auto member) { return at(&Settings::room, &room::RoomOptions::rules, member); },
          rule.field),
      .bounds = Range{rule.min, rule.max},
      .applies = fixed ? Applies::kAfterRestart : Applies::kAtOnce,
      .help = rule.help};
  if (std::holds_alternative<bool arena::Rules::*>(rule.field)) {
    row.bounds = Choices{"false", "true"};
  } else if (std::holds_alternative<arena::Shape arena::Rules::*>(rule.field)) {
    row.bounds = Choices(arena::kShapes.begin(), arena::kShapes.end());
  }
  return row;
}

}  // namespace

std::span<const Setting> settings_table() {
  static const std::vector<Setting> table = [] {
    std::vector<Setting> rows = server_rows();
    for (const arena::RuleRow& rule : arena::kRuleRows) {
      rows.push_back(rule_row(rule));
    }
    return rows;
  }();
  return table;
}

const Setting* find_setting(std::string_view key) {
  const std::span<const Setting> table = settings_table();
  const auto found = std::ranges::find(table, key, &Setting::key);
  return found == table.end() ? nullptr : &*found;
}

}  // namespace coil::server
