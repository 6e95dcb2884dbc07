// A private room on a running server, and its owner's calls.
#pragma once

#include <gmock/gmock.h>

#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {

class HostedEvent : public AdministeredServer {
 protected:
  // `owner` is a guest who holds only the key.
  peer::Reply create(peer::Browser& creator, boost::json::object plan = {}) {
    plan.emplace("bots", 0);
    peer::Reply created = creator.post("/api/rooms", plan);
    if (created.status != 200) return created;
    code = created.json("room");
    results = "/api/results/" + created.json("results_key");
    owner.port = port;
    owner.headers["Coil-Key"] = created.json("owner_key");
    return created;
  }

  std::string path(const std::string& part = "") const { return "/api/rooms/" + code + part; }
  peer::Reply change(const boost::json::object& body) { return owner.ask("PATCH", path(), body); }
  peer::Reply round(const std::string& action, int rounds = 1) {
    return owner.post(path("/round"), {{"action", action}, {"rounds", rounds}});
  }
  peer::Reply act_on(const std::string& action, int member) {
    return owner.post(path("/members"), {{"action", action}, {"member", member}});
  }
  peer::Reply join(peer::Browser& browser, const std::string& name = "") const {
    return browser.post("/api/join", {{"room", code}, {"name", name}});
  }
  peer::Reply join_as_stranger() const {
    peer::Browser stranger(port);
    return join(stranger);
  }

  peer::Browser owner{0};
  std::string code;
  std::string results;
};

}  // namespace coil::server
