#include "server/metrics/metrics.hpp"

#include <array>
#include <limits>
#include <map>
#include <mutex>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include "server/base/log.hpp"
#include "server/store/folder_status.hpp"

namespace coil::server {
namespace {

using replication::Counters;

template <class Field>
struct MetricRow {
  Field field;
  const char* name;
  const char* help;
};

constexpr auto kTotals = std::to_array<MetricRow<std::uint64_t Counters::*>>({
    {&Counters::frames_sent, "coil_sent_frames_total", "Frames sent to players."},
    {&Counters::bytes_sent, "coil_sent_bytes_total", "Payload sent to players."},
    {&Counters::packets_received, "coil_received_packets_total", "Packets from players."},
    {&Counters::bytes_received, "coil_received_bytes_total", "Payload from players."},
    {&Counters::late_inputs, "coil_late_inputs_total", "Inputs that came after their tick."},
    {&Counters::dropped_packets, "coil_dropped_packets_total", "Packets of floods."},
    {&Counters::dropped_inputs, "coil_dropped_inputs_total", "Inputs far ahead of time."},
    {&Counters::fresh_views, "coil_fresh_views_total", "Whole views sent."},
    {&Counters::pauses, "coil_pauses_total", "Times that a player fell too far behind."},
    {&Counters::desyncs, "coil_desyncs_total", "Checksum mismatches that players reported."},
});

constexpr auto kLevels = std::to_array<MetricRow<int Occupancy::*>>({
    {&Occupancy::rooms, "coil_rooms", "Open rooms, asleep or not."},
    {&Occupancy::players, "coil_players", "Seats that people hold."},
    {&Occupancy::sockets, "coil_sockets", "Open game sockets."},
    {&Occupancy::bots, "coil_bots", "Bots in rooms that are awake."},
    {&Occupancy::busy_threads, "coil_busy_threads", "Threads that take no new private rooms."},
    {&Occupancy::overloaded_threads, "coil_overloaded_threads",
     "Threads that take no new players."},
});

constexpr auto kSigns = std::to_array<MetricRow<int Health::*>>({
    {&Health::database_up, "coil_database_up", "1 if the database answers."},
    {&Health::waiting_results, "coil_waiting_results", "Results of games not yet saved."},
    {&Health::nats_connected, "coil_nats_connected", "1 if this is a node that can reach NATS."},
    {&Health::cluster_nodes, "coil_cluster_nodes", "Nodes that this one knows of, with itself."},
    {&Health::rooms_up, "coil_rooms_up", "1 if every room answers."},
});

double in_seconds(Clock::duration duration) {
  return std::chrono::duration<double>(duration).count();
}

}  // namespace

struct Metrics::Families {
  using Counters = prometheus::Family<prometheus::Counter>;

  Counters& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Gauge* gauge(const char* name, const char* help) {
    return &prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Registry registry;
  prometheus::Histogram& ticks =
      prometheus::BuildHistogram()
          .Name("coil_tick_seconds")
          .Help("How long a thread took to read, step and write all of its rooms once.")
          .Register(registry)
          .Add({}, std::vector{0.0005, 0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.033, 0.05,
                               0.1, 0.25});
  Counters& systems = counters("coil_system_seconds_total", "Time spent in each part of the tick.");
  Counters& refusals = counters("coil_refusals_total", "Requests and connections turned away.");
  Counters& closes = counters("coil_closed_links_total", "Game sockets that the server closed.");
  prometheus::Counter& dropped_lines =
      counters("coil_dropped_log_lines_total", "Lines of the log that were not written.").Add({});
  // The family's own look-up builds a map of labels, which costs more than a small room's tick.
  std::mutex by_system_mutex;
  std::map<std::string_view, prometheus::Counter*> by_system;
  std::vector<prometheus::Counter*> totals;
  std::vector<prometheus::Gauge*> levels;
  std::vector<prometheus::Gauge*> signs;
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {
  prometheus::BuildGauge()
      .Name("coil_build_info")
      .Help("Always 1. Its label is Coil's version.")
      .Register(families_->registry)
      .Add({{"version", COIL_VERSION}})
      .Set(1);
  for (const auto& row : kTotals) {
    families_->totals.push_back(&families_->counters(row.name, row.help).Add({}));
  }
  for (const auto& row : kLevels) {
    families_->levels.push_back(families_->gauge(row.name, row.help));
  }
  for (const auto& row : kSigns) {
    families_->signs.push_back(families_->gauge(row.name, row.help));
  }
}

Metrics::~Metrics() = default;

void Metrics::count_tick(Clock::duration took, const Stopwatch& systems) {
  families_->ticks.Observe(in_seconds(took));
  const std::lock_guard lock(families_->by_system_mutex);
  for (const auto& [system, spent] : systems.laps()) {
    prometheus::Counter*& counter = families_->by_system[system];
    if (counter == nullptr) counter = &families_->systems.Add({{"system", std::string(system)}});
    counter->Increment(in_seconds(spent));
  }
}

void Metrics::count_traffic(const Counters& counters) {
  for (std::size_t i = 0; i < kTotals.size(); ++i) {
    const std::uint64_t more = counters.*kTotals[i].field;
    if (more > 0) families_->totals[i]->Increment(static_cast<double>(more));
  }
  for (const auto& [reason, count] : counters.closed) {
    families_->closes.Add({{"reason", std::string(key_of(reason))}})
        .Increment(static_cast<double>(count));
  }
}

void Metrics::count_refusal(std::string_view reason) {
  families_->refusals.Add({{"reason", std::string(reason)}}).Increment();
}

void Metrics::change_occupancy(const Occupancy& from, const Occupancy& to) {
  for (std::size_t i = 0; i < kLevels.size(); ++i) {
    const int change = to.*kLevels[i].field - from.*kLevels[i].field;
    // A gauge ignores a negative increment, and a negative decrement.
    families_->levels[i]->Increment(std::max(change, 0));
    families_->levels[i]->Decrement(std::max(-change, 0));
  }
}

void Metrics::set_health(const Health& health) {
  for (std::size_t i = 0; i < kSigns.size(); ++i) {
    families_->signs[i]->Set(health.*kSigns[i].field);
  }
  prometheus::Counter& dropped = families_->dropped_lines;
  dropped.Increment(static_cast<double>(dropped_log_lines()) - dropped.Value());
}

void Metrics::set_folder(const FolderStatus& folder) {
  families_->gauge("coil_disk_free_bytes", "Free space on the data folder's disk.")
      ->Set(static_cast<double>(folder.disk_free_bytes));
  families_->gauge("coil_backup_failed", "1 if the last try at a backup failed.")
      ->Set(folder.backup_failure.empty() ? 0 : 1);
  families_->gauge("coil_backup_age_seconds", "The newest backup's age, or +Inf if there is none.")
      ->Set(folder.newest_backup ? static_cast<double>(unix_now() - *folder.newest_backup)
                                 : std::numeric_limits<double>::infinity());
}

void Metrics::set_certificate(UnixTime valid_from, UnixTime expires, bool renewal_failed) {
  families_
      ->gauge("coil_certificate_expiry_timestamp_seconds",
              "When the certificate expires, or 0 if there is none.")
      ->Set(static_cast<double>(expires));
  families_->gauge("coil_certificate_lifetime_seconds", "How long it is valid in all.")
      ->Set(static_cast<double>(expires - valid_from));
  families_->gauge("coil_certificate_renewal_failed", "1 if the last try to replace it failed.")
      ->Set(renewal_failed ? 1 : 0);
}

Metrics::Traffic Metrics::traffic() const {
  const auto total = [this](std::uint64_t Counters::* field) {
    const auto row = std::ranges::find_if(kTotals, [&](auto& one) { return one.field == field; });
    return families_->totals[row - kTotals.begin()]->Value();
  };
  return {total(&Counters::bytes_sent), total(&Counters::bytes_received)};
}

std::string Metrics::text() const {
  return prometheus::TextSerializer().Serialize(families_->registry.Collect());
}

}  // namespace coil::server
