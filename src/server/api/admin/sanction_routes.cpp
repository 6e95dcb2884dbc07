// Mutes and bans.
#include <set>

#include "server/accounts/user_admin.hpp"
#include "server/admin/account_moderation.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/notices.hpp"
#include "server/store/sanctions.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

using SanctionKind = Sanction::Kind;

constexpr auto kSanctionKinds = std::to_array<std::string_view>({"mute", "ban"});
// Addresses change hands, and are kept no longer than they must be.
constexpr UnixTime kLongestByAddress = 30 * kDaySeconds;

std::string_view name_of(SanctionKind kind) {
  return kSanctionKinds[static_cast<std::size_t>(kind)];
}

std::string read_target(const Fields& fields) {
  if (fields.has("address")) {
    const auto address = net::Address::parse(fields.text("address"));
    if (!address) throw bad_request("address must be an IP address.");
    return address_target(*address);
  }
  std::string person = fields.text("person");
  if (person.starts_with('a')) return Person{.account = read_id(person.substr(1))}.id();
  if (person.starts_with('g') && looks_like_token(person.substr(1))) return person;
  throw bad_request("Give either a person or an address.");
}

Reply count_affected(Cluster& cluster, Call& call) {
  std::set<std::string> people;
  for (const auto& ids : cluster.ask_everyone(SanctionedPeopleQuery{read_target(call.query())})) {
    people.insert(ids.begin(), ids.end());
  }
  return json_response(200, {{"players", people.size()}});
}

Refusal longer_in_force() {
  return {409, "longer_in_force", "A longer one is in force. To shorten it, lift it first."};
}

// An account is banned by suspending it.
Reply ban_account(AccountModeration& moderation, Call& call, const Account& account,
                  const Sanction& ban) {
  if (account.suspended_until > ban.until) throw longer_in_force();
  moderation.suspend(*call.sql, call.actor(), account.id, ban.until, ban.reason);
  return empty_response();
}

Reply impose_sanction(AccountModeration& moderation, Cluster& cluster, Call& call) {
  const Fields body = call.body();
  const Sanction sanction{
      .id = random_id(),
      .kind = static_cast<SanctionKind>(read_choice(body["kind"], "kind", kSanctionKinds)),
      .target = read_target(body),
      .name = guest_name(body.text("name")),
      .reason = read_reason(body),
      .created_at = unix_now(),
      .until = read_end(body)};
  const bool by_address = body.has("address");
  if (by_address && sanction.until - unix_now() > kLongestByAddress) {
    throw bad_request("By address, minutes must be given, and come to at most 30 days.");
  }
  if (sanction.target.starts_with('a')) {
    const Account account = existing_account(*call.sql, read_id(sanction.target.substr(1)));
    if (sanction.kind == Sanction::Kind::kBan)
      return ban_account(moderation, call, account, sanction);
    if (account.admin) throw Refusal(409, "cannot_mute_admin", "An admin cannot be muted.");
  }
  Transaction transaction(*call.sql);
  if (!add_sanction(*call.sql, sanction)) throw longer_in_force();
  audit(call, std::string(name_of(sanction.kind)) + (by_address ? "_address" : ""), sanction.name,
        sanction.reason);
  transaction.commit();
  cluster.do_everywhere(Sanctioned{sanction});
  return empty_response();
}

Reply lift_by_id(Call& call) {
  Transaction transaction(*call.sql);
  if (const auto lifted = lift_sanction(*call.sql, read_id(call.path_parameter))) {
    audit(call, lifted->kind == Sanction::Kind::kBan ? "unban" : "unmute", lifted->name);
  }
  transaction.commit();
  return empty_response();
}

Reply list_sanctions(Call& call) {
  return page_response(sanctions(*call.sql, page_of(call)), [](const Sanction& sanction) {
    const bool by_address = sanction.target.starts_with('@');
    return boost::json::object{{"id", std::to_string(sanction.id)},
                               {"kind", name_of(sanction.kind)},
                               {"address", by_address ? sanction.target.substr(1) : ""},
                               {"name", sanction.name},
                               {"reason", sanction.reason},
                               {"created_at", sanction.created_at},
                               {"until", expiry_json(sanction.until)}};
  });
}

Reply list_offenders(Cluster& cluster, Call& /*call*/) {
  std::vector<Offenders::Entry> all;
  for (const auto& entries : cluster.ask_everyone(OffendersQuery{})) {
    all.insert(all.end(), entries.begin(), entries.end());
  }
  std::ranges::stable_sort(all, std::greater(), &Offenders::Entry::at);
  all.resize(std::min(all.size(), Offenders::kMaxEntries));
  boost::json::array rows;
  for (const auto& [participant, offence, times, at] : all) {
    rows.push_back({{"player", person_json(participant.person, participant.badge)},
                    {"offence", offence == replication::Offence::kFlood ? "flood" : "early_input"},
                    {"times", times},
                    {"at", at}});
  }
  return json_response(200, {{"rows", std::move(rows)}});
}

}  // namespace

RouteList admin_sanction_routes(AccountModeration& moderation, Cluster& cluster) {
  return for_admins({
      {"GET", "/api/admin/sanctions", Scope::kModeration, list_sanctions},
      {"POST", "/api/admin/sanctions", Scope::kModeration,
       bind_parts(impose_sanction, moderation, cluster)},
      {"DELETE", "/api/admin/sanctions/{id}", Scope::kModeration, lift_by_id},
      {"GET", "/api/admin/reach", Scope::kModeration, bind_parts(count_affected, cluster)},
      {"GET", "/api/admin/offenders", Scope::kModeration, bind_parts(list_offenders, cluster)},
  });
}

}  // namespace coil::server
