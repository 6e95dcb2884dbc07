// RemoteAgent for Python, which carries its packets. Every call holds the GIL, so one thread may
// tend the socket while another asks the bot.
#include <chrono>
#include <tuple>

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "agent/remote_agent.hpp"
#include "arguments.hpp"
#include "bindings.hpp"
#include "observation.hpp"
#include "protocol/keys.hpp"

namespace coil::python {
namespace {

double now_ms() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

class Client : private engine::Transport {
 public:
  explicit Client(const std::string& form)
      : form_(static_cast<agent::Form>(checked_choice("observation", form, agent::kForms))) {}

  void open(const std::string& token) {
    check_range("a token's length", static_cast<double>(token.size()), 1, protocol::kMaxTokenBytes);
    packets_.clear();
    agent_.open(token, now_ms());
  }
  bool receive(const nb::bytes& frame) {
    return agent_.receive({static_cast<const std::uint8_t*>(frame.data()), frame.size()}, now_ms());
  }
  std::vector<nb::bytes> take_packets() {
    agent_.advance(now_ms());
    return std::exchange(packets_, {});
  }
  void leave() { agent_.leave(); }

  bool observe(const Array& out) {
    const std::optional<agent::View> view = agent_.look(now_ms());
    write_observation(view, form_, data_of<std::byte>(out, bytes_of(form_)));
    return view.has_value();
  }
  void act(float turn, float boost) { agent_.act(checked_action(turn, boost)); }

  std::string_view waits_for() const { return key_of(agent_.waits_for()); }
  // The cause, mass, kills and seconds of each.
  auto take_deaths() {
    std::vector<std::tuple<std::string_view, int, int, int>> deaths;
    for (const protocol::DeathNotice& death : agent_.take_deaths()) {
      deaths.emplace_back(protocol::key_of(death.cause), death.mass, death.kills, death.seconds);
    }
    return deaths;
  }

 private:
  void send(engine::Bytes message) override {
    packets_.emplace_back(message.data(), message.size());
  }
  // A client never closes its transport.
  void close(engine::CloseReason /*reason*/) override {}

  agent::Form form_;
  std::vector<nb::bytes> packets_;
  agent::RemoteAgent agent_{*this};
};

}  // namespace

void bind_client(nb::module_& module) {
  nb::class_<Client>(module, "Client")
      .def(nb::init<const std::string&>())
      .def("open", &Client::open)
      .def("receive", &Client::receive)
      .def("take_packets", &Client::take_packets)
      .def("leave", &Client::leave)
      .def("observe", &Client::observe)
      .def("act", &Client::act)
      .def("waits_for", &Client::waits_for)
      .def("take_deaths", &Client::take_deaths);
}

}  // namespace coil::python
