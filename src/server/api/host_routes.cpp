// What the owner of a private room, and its other hosts, can do with it.
#include <utility>

#include "server/api/access_checks.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/host_actions.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/refusals.hpp"
#include "server/api/room_finder.hpp"
#include "server/api/room_plan_json.hpp"
#include "server/api/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {
namespace {

using protocol::Role;

// Each change of a plan, and each round's end, is written to disk.
constexpr int kChangesPerMinute = 120;

struct Host {
  RoomSummary room;
  Role role = Role::kMember;
};

class HostRoutes {
 public:
  explicit HostRoutes(RoomRouteParts parts) : parts_(std::move(parts)) {}

  Reply show(Call& call) { return answer_with_state(call, find_host(call, Role::kStandIn, "")); }

  Reply act_on_round(Call& call) {
    const Host host = find_changer(call, Role::kStandIn);
    return act(call, host, read_round_action(call.body()));
  }

  Reply act_on_member(Call& call) {
    const Host host = find_host(call, Role::kStandIn, "change_room");
    return act(call, host, read_member_action(call.body()));
  }

  Reply change(Call& call) {
    const Host host = find_changer(call, Role::kCoHost);
    const std::string& code = host.room.code;
    const bool running =
        ask(code, [](HostedRoom& hosted) { return hosted.room().match().round().is_running(); });
    const bool found = parts_.rooms.change_plan(code, [&](RoomPlan& plan) {
      const RoomPlan was = plan;
      read_plan_changes(call, plan);
      if (running && (plan.mode != was.mode || plan.teams != was.teams)) throw round_running();
    });
    return publish(call, host, found);
  }

  Reply change_code(Call& call) {
    const Host host = find_changer(call, Role::kCoHost);
    return publish(call, host, parts_.rooms.change_invite_code(host.room.code));
  }

  Reply close(Call& call) {
    const std::string code = find_host(call, Role::kOwner, "close_room").room.code;
    if (!parts_.rooms.close(code)) throw refusal_of(Denial::kNoSuchRoom);
    parts_.publish_rooms();
    return empty_response();
  }

 private:
  // Waits for the room's thread, which is never busy for longer than a tick.
  template <class Question>
  std::invoke_result_t<Question, HostedRoom&> ask(const std::string& code, Question question) {
    auto answer = parts_.rooms.ask(code, [&](HostedRoom& hosted) {
      if (hosted.stopping()) throw refusal_of(Denial::kBusy);
      return question(hosted);
    });
    if (!answer.valid()) throw refusal_of(Denial::kBusy);
    return answer.get();
  }

  // An admin counts as the owner of any room, and `audit_action` is logged if nothing else would
  // do, or if an API token is used.
  Host find_host(const Call& call, Role needed, std::string_view audit_action) {
    check_not_banned(call);
    const std::string key(call.request.header(kHostKeyHeader));
    const FoundRoom room = parts_.finder.find(call, call.path_parameter, key);
    if (!room.is_private || room.by_projector_key) throw refusal_of(Denial::kNoSuchRoom);
    const Person person = call.person();
    const auto as_admin = [&]() -> Host {
      if (!audit_action.empty()) audit(call, audit_action, room.code, room.plan.name);
      return {room, Role::kOwner};
    };
    if (call.token) return as_admin();
    if (parts_.rooms.is_owner_key(room.code, key) ||
        (person.account != 0 && person.account == room.plan.owner_account)) {
      return {room, Role::kOwner};
    }
    const Role role = ask(room.code, [&](HostedRoom& hosted) {
      const room::Seat* seat = hosted.room().seat_of(key);
      return seat != nullptr ? seat->role() : Role::kMember;
    });
    if (role < needed && person.admin) return as_admin();
    require_role(role, needed);
    return {room, role};
  }

  Host find_changer(const Call& call, Role needed) {
    Host host = find_host(call, needed, "change_room");
    enforce_limit(changes_, call, "the limit on changes to rooms");
    return host;
  }

  Reply act(const Call& call, const Host& host, const HostAction& action) {
    ask(host.room.code, [&](HostedRoom& hosted) {
      hosted.edit([&](room::Room& room) { action(room, host.role); });
    });
    return answer_with_state(call, host);
  }

  // A lock or a new code must hold after a crash, and on every node, once it is answered.
  Reply publish(const Call& call, const Host& host, bool found) {
    if (!found) throw refusal_of(Denial::kBusy);
    ask(host.room.code, [](HostedRoom& /*hosted*/) {});
    parts_.publish_rooms();
    return answer_with_state(call, host);
  }

  // The answer shows what the request has done, so it waits for the room's next tick.
  Reply answer_with_state(const Call& call, const Host& host) {
    const std::string& code = host.room.code;
    const std::optional<RoomSummary> summary = parts_.rooms.find(code);
    if (!summary) throw refusal_of(Denial::kBusy);
    boost::json::object described = room_json(call, *summary);
    // It cannot be changed, so a host who is later kicked must not have had it.
    if (host.role == Role::kOwner) add_link(call, "projector", summary->projector_key, described);
    const auto results_key = [](HostedRoom& hosted) {
      return hosted.room().state().options.info.results_key;
    };
    add_link(call, "results", ask(code, results_key), described);
    ask(code, [&](HostedRoom& hosted) {
      hosted.after_commands([call, json = std::move(described)](const room::Room& room) mutable {
        json["people"] = room.players();
        add_room_state(room, json);
        call.answer(json_response(200, json));
      });
    });
    return Deferred{};
  }

  const RoomRouteParts parts_;
  RateLimit changes_{kChangesPerMinute};
};

}  // namespace

RouteList host_routes(const JoinCodeGate& gate, const RoomRouteParts& parts) {
  const auto routes = std::make_shared<HostRoutes>(parts);
  const auto route = [&](std::string_view method, std::string_view path, auto handler) {
    return with_scope(Scope::kRooms, {method, path, Access::kAnyone,
                                      gate.guard_unless_seated(std::bind_front(handler, routes)),
                                      std::bind_front(&RoomFinder::node_of_room, &parts.finder)});
  };
  return {
      route("PATCH", "/api/rooms/{room}", &HostRoutes::change),
      route("DELETE", "/api/rooms/{room}", &HostRoutes::close),
      route("GET", "/api/rooms/{room}/state", &HostRoutes::show),
      route("POST", "/api/rooms/{room}/code", &HostRoutes::change_code),
      route("POST", "/api/rooms/{room}/round", &HostRoutes::act_on_round),
      route("POST", "/api/rooms/{room}/members", &HostRoutes::act_on_member),
  };
}

}  // namespace coil::server
