// The API's routes, in groups. Each group is one file, and takes the parts of the server that it
// needs. Those must outlive the routes.
#pragma once

#include "server/api/call.hpp"

namespace coil::server {

class AccountModeration;
class Authenticator;
class CertificateKeeper;
class Chat;
class Cluster;
class ClusterPresence;
class Dashboard;
class HealthMonitor;
class JoinCodeGate;
class Reconciler;
class ReplayArchive;
class RoomFinder;
class RoomLookup;
class Rooms;
class SetupLink;
class SharedLimits;
class StreamAdmission;
class Streams;

struct RoomRouteParts {
  Rooms& rooms;
  RoomFinder& finder;
  const RoomLookup& room_lookup;
  const Presence& presence;
  Quota& players;
  SharedLimits& shared_limits;
  Cluster& cluster;
  // Returns once the private rooms are saved as they are now, and the other nodes know of them.
  std::function<void()> publish_rooms;
};

RouteList health_routes(const HealthMonitor& health);
RouteList probe_routes(const std::string& secret, Streams& streams);
RouteList session_routes(const JoinCodeGate& gate);
RouteList room_routes(const JoinCodeGate& gate, const Limits& limits, const RoomRouteParts& parts);
RouteList host_routes(const JoinCodeGate& gate, const RoomRouteParts& parts);
RouteList result_routes(const JoinCodeGate& gate);
RouteList replay_routes(const JoinCodeGate& gate, ReplayArchive& archive, Rooms& rooms,
                        const RoomLookup& room_lookup);
RouteList daily_routes(const JoinCodeGate& gate, const Limits& limits, const std::string& secret,
                       ReplayArchive& archive);
RouteList progress_routes();
RouteList login_routes(const JoinCodeGate& gate, const Authenticator& authenticator,
                       SharedLimits& limits, Cluster& cluster);
RouteList account_routes(const Authenticator& authenticator, AccountModeration& moderation,
                         Reconciler& reconciler, Cluster& cluster);
RouteList record_routes(const JoinCodeGate& gate, ClusterPresence& presence);
RouteList chat_routes(const JoinCodeGate& gate, const Presence& presence, Chat& chat,
                      Cluster& cluster, const RoomLookup& room_lookup);
RouteList event_routes(const JoinCodeGate& gate, StreamAdmission& admission,
                       const Presence& presence, Chat& chat, Streams& streams,
                       const RoomLookup& room_lookup);
RouteList report_routes(const JoinCodeGate& gate, const Presence& presence, Chat& chat,
                        const RoomLookup& room_lookup, Rooms& rooms, ReplayArchive& archive);
RouteList setup_routes(const SetupLink& link, const Authenticator& authenticator);
RouteList admin_user_routes(AccountModeration& moderation, Reconciler& reconciler, Cluster& cluster,
                            ClusterPresence& presence);
RouteList admin_sanction_routes(AccountModeration& moderation, Cluster& cluster);
RouteList admin_chat_routes(Chat& chat, Cluster& cluster, const RoomLookup& room_lookup);
RouteList admin_replay_routes();
RouteList admin_token_routes();
// `certificates` is null without TLS.
RouteList admin_certificate_routes(CertificateKeeper* certificates);
RouteList admin_room_routes(Rooms& rooms, const Presence& presence, Cluster& cluster,
                            const RoomLookup& room_lookup);
RouteList admin_server_routes(const LiveConfig& config, Reconciler& reconciler,
                              Dashboard& dashboard, StreamAdmission& admission, Streams& streams);

// The file openapi.json, which describes them.
extern const std::string_view kOpenApi;

}  // namespace coil::server
