// A fixture that runs the real server on a free loopback port, with a tiny web client.
#pragma once

#include <gmock/gmock.h>

#include "server/config/config.hpp"
#include "server/server.hpp"
#include "tests/peer/browser.hpp"
#include "tests/test_database.hpp"

namespace coil::server {

class RunningServer : public testing::Test {
 protected:
  void start(const std::map<std::string, std::string>& settings = {}) {
    static constexpr auto kFiles = std::to_array<WebFile>({
        {"/index.html", "1", "page"},
        {"/index.html.br", "2", "page by brotli"},
        {"/index.html.gz", "3", "page by gzip"},
        {"/assets/coil-a1b2.wasm", "4", "module"},
    });
    // Long waits and shields, so that a busy machine changes no outcome.
    ConfigSources sources{.flags = {{"port", "0"},
                                    {"data", store.folder.path},
                                    {"database_url", store.url},
                                    {"room.bots", "0"},
                                    {"room.grace_seconds", "60"},
                                    {"arena.shield_seconds", "30"}}};
    for (const auto& [key, text] : settings) {
      sources.flags.push_back({key, text});
    }
    // Each start is with new rooms. tests/cli/restart_test.cpp covers those that are restored.
    server.reset();
    std::filesystem::remove_all(data / "rooms");
    port = server.emplace(HostConfig(sources), kFiles).port();
  }

  peer::Reply fetch(const peer::Call& call) const { return peer::fetch(port, call); }
  peer::Reply get(const std::string& target, const peer::Headers& headers = {}) const {
    return fetch({.target = target, .headers = headers});
  }

  TestDatabase store;
  const TempFolder& data = store.folder;
  std::optional<Server> server;
  int port = 0;
};

}  // namespace coil::server
