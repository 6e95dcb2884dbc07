#include "server/rooms/room_sockets.hpp"

#include <array>

#include "protocol/client_messages.hpp"
#include "server/rooms/bot_link.hpp"

namespace coil::server {
namespace {

using engine::CloseReason;
using State = net::WebSocket::State;

static_assert(engine::kRowsInBatch <= net::TransferBatcher::kMaxTransfers);

// Enough for a few packets, also with TLS. A socket that fills it is read once more.
constexpr std::size_t kFirstReadBytes = 128;
// Several seconds of a player's input, so the burst after a stall is gone in a tick or two.
constexpr std::size_t kSecondReadBytes = 2048;
constexpr std::size_t kMaxBacklogBytes = 256 * 1024;

}  // namespace

struct RoomSockets::Client final : engine::Transport {
  Client(IncomingSocket incoming, net::SocketContext& context)
      : socket(std::move(incoming.socket), context), ticket(std::move(incoming.ticket)) {}

  void send(engine::Bytes message) override {
    if (!bot) socket.queue(message);
  }
  void close(CloseReason reason) override {
    socket.close(static_cast<std::uint16_t>(reason), engine::key_of(reason));
  }
  bool can_drop(Clock::time_point now) const {
    return drop_at && (socket.state() == State::kEnded || now >= *drop_at);
  }

  net::WebSocket socket;
  room::LinkId link;
  std::unique_ptr<BotLink> bot;
  std::optional<Clock::time_point> drop_at;
  Quota::Ticket ticket;
};

RoomSockets::RoomSockets(room::Room& room, net::Poller poller)
    : room_(room),
      context_{.role = net::Role::kServer,
               .max_message_bytes = protocol::kMaxClientPacketBytes,
               .max_read_bytes = kSecondReadBytes,
               .max_backlog_bytes = kMaxBacklogBytes},
      json_context_{.role = net::Role::kServer,
                    .max_message_bytes = kMaxBotMessageBytes,
                    .max_read_bytes = kSecondReadBytes,
                    .max_backlog_bytes = kMaxBacklogBytes,
                    .message_type = net::Opcode::kText},
      poller_(std::move(poller)) {}

RoomSockets::~RoomSockets() = default;

void RoomSockets::admit(IncomingSocket incoming) {
  using HasView = replication::Link::HasView;
  const bool json = incoming.speaks_json;
  auto client = std::make_unique<Client>(std::move(incoming), json ? json_context_ : context_);
  if (!poller_.watch(client->socket.descriptor(), client.get())) return;
  client->link = room_.connect(*client, json ? HasView::kNo : HasView::kYes);
  if (json) {
    client->bot = std::make_unique<BotLink>(room_, client->link, client->socket);
    bots_.push_back(client.get());
  }
  clients_.push_back(std::move(client));
}

void RoomSockets::read(TickResources& resources, engine::Workers* workers) {
  const std::span<const epoll_event> ready = poller_.sweep(clients_.size());
  const auto client_at = [&](std::size_t row) { return static_cast<Client*>(ready[row].data.ptr); };
  std::vector<net::Transfer>& reads = resources.reads;
  if (reads.size() < ready.size()) {
    reads.resize(ready.size());
    resources.read_buffer.resize(ready.size() * kFirstReadBytes);
  }
  for_each_batch(workers, ready.size(), [&](const engine::Batch& batch) {
    for (std::size_t row = batch.first; row < batch.end; ++row) {
      const auto buffer =
          std::span(resources.read_buffer).subspan(row * kFirstReadBytes, kFirstReadBytes);
      reads[row] = client_at(row)->socket.begin_read(buffer);
    }
    resources.batchers[batch.worker].perform(
        net::Direction::kReceive, std::span(reads).subspan(batch.first, batch.end - batch.first));
  });

  for (std::size_t row = 0; row < ready.size(); ++row) {
    if (row + 4 < ready.size()) engine::prefetch(std::span(client_at(row + 4), 1));
    if (row + 2 < ready.size()) room_.prefetch(client_at(row + 2)->link);
    Client& client = *client_at(row);
    client.socket.end_read(reads[row]);
    pass_on_messages(client);
    if (reads[row].moved < kFirstReadBytes) continue;
    client.socket.read();
    pass_on_messages(client);
  }
}

void RoomSockets::pass_on_messages(Client& client) {
  while (const std::optional<engine::Bytes> message = client.socket.next_message()) {
    client.bot ? client.bot->receive(*message) : room_.receive(client.link, *message);
  }
  if (client.socket.state() == State::kViolated) room_.expel(client.link, CloseReason::kMalformed);
  if (client.bot && client.socket.peer_close_code() == net::kNormalClosure) client.bot->leave();
  // Before the tick, so that the room writes nothing more for it.
  if (client.socket.state() != State::kOpen) room_.disconnect(client.link);
}

void RoomSockets::update_bots() {
  for (const Client* client : bots_) {
    client->bot->update();
  }
}

void RoomSockets::flush(TickResources& resources, engine::Workers* workers, Clock::time_point now,
                        Clock::duration linger) {
  not_open_.collect_batches(
      workers, clients_.size(), [&](const engine::Batch& batch, auto& not_open) {
        const auto clients = std::span(clients_).subspan(batch.first, batch.end - batch.first);
        std::array<net::Transfer, engine::kRowsInBatch> sends;
        std::array<Client*, engine::kRowsInBatch> senders{};
        std::size_t count = 0;
        for (const auto& client : clients) {
          if (const std::optional<net::Transfer> send = client->socket.begin_flush()) {
            sends[count] = *send;
            senders[count++] = client.get();
          }
        }
        resources.batchers[batch.worker].perform(net::Direction::kSend,
                                                 std::span(sends).first(count));
        for (std::size_t i = 0; i < count; ++i) {
          senders[i]->socket.end_flush(sends[i]);
        }
        for (const auto& client : clients) {
          if (client->socket.state() != State::kOpen) not_open.push_back(client.get());
        }
      });

  bool any_to_drop = false;
  not_open_.each([&](Client* client) {
    room_.disconnect(client->link);
    if (!client->drop_at) client->drop_at = now + linger;
    any_to_drop = any_to_drop || client->can_drop(now);
  });
  if (!any_to_drop) return;
  const auto can_drop = [&](const auto& client) { return client->can_drop(now); };
  std::erase_if(bots_, can_drop);
  std::erase_if(clients_, can_drop);
}

}  // namespace coil::server
