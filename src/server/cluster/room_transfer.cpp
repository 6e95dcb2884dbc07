#include "server/cluster/room_transfer.hpp"

#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

// Larger parts would delay the other messages on the connection.
constexpr std::size_t kMaxPartBytes = 256 << 10;
// The node reads the whole room before it answers.
constexpr auto kAdoptionTimeout = std::chrono::seconds(5);
constexpr auto kUnfinishedTransferLifetime = std::chrono::seconds(30);

// A piece of a room's JSON. The answer is false if it does not continue what the node holds.
struct RoomPart {
  static constexpr const char* kTopic = "room_part";
  using Answer = bool;
  std::string sender;
  std::size_t offset = 0;  // 0 starts a new room
  std::string text;
};
BOOST_DESCRIBE_STRUCT(RoomPart, (), (sender, offset, text))

// Follows the last part. The answer is the entry that now lists the room, or null for a refusal.
struct AdoptRoom {
  static constexpr const char* kTopic = "adopt_room";
  using Answer = std::optional<NodeEntry>;
  std::string sender;
};
BOOST_DESCRIBE_STRUCT(AdoptRoom, (), (sender))

// Follows an AdoptRoom that got no answer in time, because the room then goes to another node.
struct CancelAdoption {
  static constexpr const char* kTopic = "cancel_adoption";
  std::string room;
};
BOOST_DESCRIBE_STRUCT(CancelAdoption, (), (room))

// The parts that have arrived so far, by sender. Any thread may call it.
class IncomingRooms {
 public:
  bool append(const RoomPart& part) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    std::erase_if(transfers_, [&](const auto& entry) { return entry.second.expires_at < now; });
    Transfer& transfer = transfers_[part.sender];
    if (part.offset == 0) transfer.json.clear();
    if (part.offset != transfer.json.size() || part.offset + part.text.size() > kMaxRoomJsonBytes) {
      transfers_.erase(part.sender);
      return false;
    }
    transfer.json += part.text;
    transfer.expires_at = now + kUnfinishedTransferLifetime;
    return true;
  }

  std::string take(const std::string& sender) {
    const std::lock_guard lock(mutex_);
    const auto entry = transfers_.extract(sender);
    return entry ? std::move(entry.mapped().json) : std::string();
  }

 private:
  struct Transfer {
    std::string json;
    Clock::time_point expires_at;
  };

  std::mutex mutex_;
  std::map<std::string, Transfer> transfers_;
};

}  // namespace

RoomOffer::RoomOffer(const ExportedRoom& room)
    : code_(room.code), json_(json_text(to_json(room))) {}

std::optional<NodeEntry> RoomOffer::send(Cluster& cluster, const std::string& node) {
  // Again, because the link that lost an answer may have lost the cancellation too.
  cancel_unanswered(cluster);
  // Escaping JSON inside JSON at most doubles it, which leaves ample room for the envelope.
  const std::size_t part_bytes = std::min(kMaxPartBytes, cluster.max_message_bytes() / 4);
  // Each part waits for its answer, so NATS never has to buffer a whole room.
  for (std::size_t offset = 0; offset < json_.size(); offset += part_bytes) {
    const RoomPart part{cluster.node(), offset, json_.substr(offset, part_bytes)};
    if (cluster.ask({node}, part) != std::vector{true}) return std::nullopt;
  }
  const auto answers = cluster.ask({node}, AdoptRoom{cluster.node()}, kAdoptionTimeout);
  if (answers.empty()) {
    unanswered_.insert(node);
    cancel_unanswered(cluster);
    return std::nullopt;
  }
  if (answers[0]) unanswered_.erase(node);
  return answers[0];
}

void RoomOffer::cancel_unanswered(Cluster& cluster) const {
  for (const std::string& node : unanswered_) {
    cluster.send(node, CancelAdoption::kTopic, to_json(CancelAdoption{code_}), kAdoptionTimeout,
                 [](const auto& /*answer*/) {});
  }
}

void receive_rooms(Cluster& cluster, std::function<bool(ExportedRoom)> adopt,
                   std::function<void(const std::string& code)> cancel) {
  const auto incoming = std::make_shared<IncomingRooms>();
  cluster.on<RoomPart>([incoming](const RoomPart& part) { return incoming->append(part); });
  cluster.on<AdoptRoom>([&cluster, incoming, adopt = std::move(adopt)](const AdoptRoom& request) {
    const bool adopted = adopt(from_json<ExportedRoom>(parse_json(incoming->take(request.sender))));
    return adopted ? std::optional(cluster.own_entry()) : std::nullopt;
  });
  cluster.on<CancelAdoption>(
      [cancel = std::move(cancel)](const CancelAdoption& message) { cancel(message.room); });
}

}  // namespace coil::server
