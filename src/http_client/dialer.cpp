#include "http_client/dialer.hpp"

#include <deque>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "http_client/http_client.hpp"

namespace coil::http_client {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Request = HttpClient::Request;
using Response = http::response<http::string_body>;

// It applies only to dials that ask for a new seat.
constexpr int kMaxJoinsAtOnce = 32;

// Throws, quoting the server, unless it answers with one of the two statuses.
asio::awaitable<Response> exchange(HttpClient::Stream& stream, Request request,
                                   http::status expected,
                                   std::optional<http::status> or_else = {}) {
  request.prepare_payload();
  co_await http::async_write(stream, request, asio::use_awaitable);
  beast::flat_buffer buffer;
  Response response;
  co_await http::async_read(stream, buffer, response, asio::use_awaitable);
  if (response.result() != expected && response.result() != or_else) {
    throw std::runtime_error("HTTP " + std::to_string(response.result_int()) + ' ' +
                             response.body().substr(0, 200));
  }
  co_return response;
}

}  // namespace

struct Dialer::State {
  struct Call {
    std::string name;
    Seat seat;
    Done done;
  };

  explicit State(const Target& target) : client(context, target.url), rooms(target.rooms) {}

  Request request(http::verb verb, const std::string& path) const {
    Request request = client.request(verb, path);
    if (!pass_cookie.empty()) request.set(http::field::cookie, pass_cookie);
    return request;
  }

  Request post(const std::string& path, const boost::json::object& body) const {
    Request post = request(http::verb::post, path);
    post.set(http::field::content_type, "application/json");
    post.body() = serialize(body);
    return post;
  }

  Request join_request(const std::string& name) {
    const std::string room = rooms.empty() ? "" : rooms[joins++ % rooms.size()];
    return post("api/join", {{"name", name}, {"room", room}});
  }

  // The server sends nothing before the client's Hello, so no frame is read along with the answer.
  Request upgrade_request(const Seat& seat) const {
    Request upgrade = request(http::verb::get, seat.socket);
    HttpClient::ask_for_web_socket(upgrade);
    return upgrade;
  }

  // One pass serves all the players, because it names no browser.
  asio::awaitable<void> fetch_pass(Request submission) {
    HttpClient::Stream stream{beast::tcp_stream(context)};
    co_await client.connect(stream);
    const Response answer = co_await exchange(stream, std::move(submission), http::status::ok);
    const std::string_view cookie = answer[http::field::set_cookie];
    pass_cookie = cookie.substr(0, cookie.find(';'));
  }

  asio::awaitable<void> run(Call call) {
    Dialed dialed{call.seat};
    try {
      HttpClient::Stream stream{beast::tcp_stream(context)};
      co_await client.connect(stream);
      if (!dialed.seat.node().empty()) {
        const Response found =
            co_await exchange(stream, request(http::verb::get, "api/rooms/" + dialed.seat.room()),
                              http::status::ok, http::status::not_found);
        if (found.result() == http::status::ok) {
          dialed.seat.socket = boost::json::parse(found.body()).at("socket").as_string();
        } else {
          dialed.seat = {};
        }
      }
      if (dialed.seat.token.empty()) {
        const Response joined =
            co_await exchange(stream, join_request(call.name), http::status::ok);
        const boost::json::value json = boost::json::parse(joined.body());
        dialed.seat.socket = json.at("socket").as_string();
        dialed.seat.token = json.at("token").as_string();
      }
      co_await exchange(stream, upgrade_request(dialed.seat), http::status::switching_protocols);
      dialed.socket = stream.hand_over(net::Descriptor(stream.next_layer().socket().release()));
    } catch (const boost::system::system_error& error) {
      dialed.error = error.code().message();
    } catch (const std::exception& error) {
      dialed.error = error.what();
    }
    --running;
    call.done(std::move(dialed));
  }

  void start(Call call) {
    ++running;
    asio::co_spawn(context, run(std::move(call)), asio::detached);
  }

  asio::io_context context{1};
  HttpClient client;
  std::vector<std::string> rooms;
  std::size_t joins = 0;
  std::string pass_cookie;
  std::deque<Call> waiting;
  int running = 0;
};

Dialer::Dialer(const Target& target) : state_(std::make_unique<State>(target)) {
  if (target.join_code.empty()) return;
  asio::co_spawn(state_->context,
                 state_->fetch_pass(state_->post("api/join-code", {{"code", target.join_code}})),
                 [](const std::exception_ptr& failure) {
                   if (failure) std::rethrow_exception(failure);
                 });
  state_->context.run();
}

Dialer::~Dialer() = default;

void Dialer::dial(std::string name, Seat seat, Done done) {
  State::Call call{std::move(name), std::move(seat), std::move(done)};
  if (call.seat.token.empty()) return state_->waiting.push_back(std::move(call));
  // After a restart, every page dials at once.
  state_->start(std::move(call));
}

void Dialer::poll() {
  State& state = *state_;
  while (state.running < kMaxJoinsAtOnce && !state.waiting.empty()) {
    state.start(std::move(state.waiting.front()));
    state.waiting.pop_front();
  }
  if (state.running == 0) return;
  state.context.restart();
  state.context.poll();
}

}  // namespace coil::http_client
