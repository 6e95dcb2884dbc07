// A client of the API that keeps its cookies. It throws at any answer that openapi.json does not
// describe, so every test that uses it also holds that file against the real routes.
#pragma once

#include <boost/json/object.hpp>

#include "tests/peer/peer.hpp"

namespace coil::peer {

inline constexpr const char* kPassword = "correct horse";

class Browser {
 public:
  explicit Browser(int server_port, std::string from = "127.0.0.1")
      : port(server_port), address_(std::move(from)) {}

  Reply get(const std::string& target) { return ask("GET", target); }
  Reply post(const std::string& target, const boost::json::object& body = {}) {
    return ask("POST", target, body);
  }
  Reply ask(const std::string& method, const std::string& target,
            const boost::json::object& body = {});

  Reply sign_up(const std::string& name, const std::string& password = kPassword) {
    return post("/api/accounts", {{"name", name}, {"password", password}});
  }
  Reply log_in(const std::string& name, const std::string& password = kPassword) {
    return post("/api/login", {{"name", name}, {"password", password}});
  }
  Reply join(const std::string& name = "") { return post("/api/join", {{"name", name}}); }

  Call call(const std::string& method, const std::string& target) const;

  int port;
  Headers headers;
  std::map<std::string, std::string> cookies;

 private:
  std::string address_;
};

// A stream of Server-Sent Events.
class Events {
 public:
  explicit Events(const Browser& browser, const std::string& target = "/api/events");

  // From then on it misses nothing.
  void wait_until_open() { connection_.read_through("\n\n"); }
  // The next one's JSON as the body, which is empty once the stream has ended.
  Reply next();
  // The `text` of each up to the first that holds `last`, which is read too.
  std::vector<std::string> texts_until(const std::string& last);

 private:
  Connection connection_;
};

}  // namespace coil::peer
