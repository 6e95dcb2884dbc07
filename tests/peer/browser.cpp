#include "tests/peer/browser.hpp"

#include <boost/json/serialize.hpp>

#include "tests/peer/contract.hpp"

namespace coil::peer {

Reply Browser::ask(const std::string& method, const std::string& target,
                   const boost::json::object& body) {
  Call request = call(method, target);
  if (method != "GET") request.body = boost::json::serialize(body);
  Reply reply = Connection(port, address_).fetch(request);
  for (const std::string& cookie : reply.cookies) {
    const std::size_t equals = cookie.find('=');
    cookies[cookie.substr(0, equals)] = cookie.substr(equals + 1, cookie.find(';') - equals - 1);
  }
  if (reply.status != 0) check_against_openapi(request, reply);
  return reply;
}

Call Browser::call(const std::string& method, const std::string& target) const {
  Call request{method, target, headers};
  for (const auto& [name, value] : cookies) {
    request.headers["Cookie"].append(name).append("=").append(value).append("; ");
  }
  return request;
}

Events::Events(const Browser& browser, const std::string& target) : connection_(browser.port) {
  connection_.send_request(browser.call("GET", target));
  const std::string head = connection_.read_through("\r\n\r\n");
  if (head.find("text/event-stream") == std::string::npos) throw std::runtime_error(head);
}

Reply Events::next() {
  constexpr std::string_view kStart = "data: ";
  constexpr std::string_view kPing = "data: {\"type\":\"ping\"}\n\n";
  std::string event;
  do {
    event = connection_.read_through("\n\n");
  } while (!event.empty() && (!event.starts_with(kStart) || event == kPing));
  return {.body = event.substr(std::min(kStart.size(), event.size()))};
}

std::vector<std::string> Events::texts_until(const std::string& last) {
  std::vector<std::string> texts;
  for (Reply event = next(); !event.body.empty(); event = next()) {
    if (event.body.find(last) != std::string::npos) return texts;
    if (event.json("type") == "chat") texts.push_back(event.json("text"));
  }
  throw std::runtime_error("The stream ended before " + last);
}

}  // namespace coil::peer
