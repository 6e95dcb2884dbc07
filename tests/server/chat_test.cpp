// Chat, through the real server and real streams.
#include "tests/peer/player.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using Chatting = AdministeredServer;
using testing::ElementsAre;

// A guest with a seat.
struct Talker : peer::Browser {
  Talker(int server_port, const std::string& name, const std::string& code = "")
      : Browser(server_port),
        seat(post("/api/join", {{"name", name}, {"room", code}})),
        room(seat.json("room")) {}

  peer::Reply say(const std::string& text, const std::string& channel = "global") {
    return post("/api/chat", {{"room", room}, {"channel", channel}, {"text", text}});
  }
  std::string stream() const { return "/api/events?room=" + room; }

  peer::Reply seat;
  std::string room;
};

TEST_F(Chatting, TextArrivesAsTypedFromTheSenderThatTheServerKnows) {
  start();
  Talker ada(port, "Ada");
  peer::Events events{peer::Browser(port)};
  events.texts_until("live");
  const std::string text = "<b>\"hi\"</b>  data: \\n 蛇 ثعبان 🐍";
  peer::Call forged = ada.call("POST", "/api/chat");
  forged.body = R"({"name": "Admin", "account": true, "text": "x", "room": ")" + ada.room + "\"}";
  fetch(forged);
  ada.say(text);
  const peer::Reply first = events.next();
  EXPECT_EQ(first.json("name"), "Ada");
  EXPECT_EQ(first.json("account"), "false");
  EXPECT_EQ(first.body.find(ada.cookies["coil_guest"]), std::string::npos);
  EXPECT_EQ(events.next().json("text"), text);

  EXPECT_EQ(ada.say("two\n\ndata: lines").json("error"), "text_invalid");
  EXPECT_EQ(ada.say(std::string(201, 'a')).json("error"), "text_too_long");
  EXPECT_EQ(ada.say(" ").json("error"), "bad_request");
  EXPECT_EQ(peer::Browser(port).post("/api/chat", {{"text", "x"}}).json("error"), "not_in_room");
}

TEST_F(Chatting, OnlyARoomsMembersReadOrWriteItsChannelAndOnlyWhileTheyAreMembers) {
  start();
  const std::string room = peer::Browser(port).post("/api/rooms").json("room");
  Talker ada(port, "Ada", room);
  Talker bo(port, "Bo", room);
  Talker outsider(port, "Cy");
  ada.say("earlier", "room");
  peer::Events member(bo, bo.stream());
  peer::Events spy(outsider, bo.stream());
  ada.say("later", "room");
  EXPECT_THAT(member.texts_until("later"), ElementsAre("earlier"));
  outsider.room = room;
  EXPECT_EQ(outsider.say("let me in", "room").json("error"), "not_in_room");

  peer::Player player(port, bo.seat);
  player.client.ask(protocol::Leave{});
  ASSERT_TRUE(peer::eventually([&] { return bo.say("", "room").json("error") == "not_in_room"; }));
  ada.say("after Bo left", "room");
  ada.say("one");
  EXPECT_THAT(member.texts_until("\"one\""), ElementsAre());
  ada.say("two");
  EXPECT_THAT(member.texts_until("\"two\""), ElementsAre());
  EXPECT_THAT(spy.texts_until("\"two\""), ElementsAre("one"));
}

TEST_F(Chatting, SendersAndChannelsHaveRates) {
  start({{"chat.per_sender_minute", "1"},
         {"chat.per_address_minute", "5000"},
         {"chat.per_channel_second", "1"}});
  Talker ada(port, "Ada");
  EXPECT_EQ(ada.say("one").status, 200);
  EXPECT_EQ(ada.say("two").json("error"), "chat_too_fast");
  int refused = 0;
  for (int i = 0; i < 20; ++i) {
    refused += Talker(port, "Bo").say("hi").body.find("chat_busy") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(refused, 0);
  EXPECT_EQ(Talker(port, "Cy").say("hi", "room").status, 200);
}

TEST_F(Chatting, NewCookiesGiveAnAddressNoMoreOfTheGlobalChannel) {
  start({{"chat.per_address_minute", "5"}});
  EXPECT_EQ(Talker(port, "Ada").say("one").status, 200);
  EXPECT_EQ(Talker(port, "Bo").say("two").json("error"), "chat_too_fast");
  EXPECT_EQ(Talker(port, "Cy").say("three", "room").status, 200);
}

TEST_F(Chatting, HistoryIsShort) {
  start({{"chat.per_sender_minute", "1000"},
         {"chat.per_address_minute", "5000"},
         {"chat.per_channel_second", "50"}});
  Talker ada(port, "Ada");
  for (int i = 1; i <= 52; ++i) {
    ada.say(std::to_string(i));
  }
  const std::vector<std::string> history = peer::Events(ada).texts_until("live");
  ASSERT_EQ(history.size(), 50);
  EXPECT_EQ(history.front(), "3");
}

TEST_F(Chatting, ALineFarBackOnAPageCanBeReportedAndDeleted) {
  start_with_admin({{"chat.per_sender_minute", "1000"},
                    {"chat.per_address_minute", "5000"},
                    {"chat.per_channel_second", "50"}});
  Talker pest(port, "Pest");
  Talker ada(port, "Ada");
  peer::Events page(ada, ada.stream());
  page.texts_until("live");
  ada.say("hello", "room");
  const peer::Reply insult = pest.say("insult", "room");
  for (int i = 0; i < 90; ++i) {
    ASSERT_EQ(ada.say("more", "room").status, 200);
  }
  const boost::json::object report{{"room", ada.room},
                                   {"sender", insult.json("sender")},
                                   {"message", std::stoll(insult.json("id"))}};
  ASSERT_EQ(ada.post("/api/reports", report).status, 200);
  EXPECT_EQ(pest.post("/api/reports", report).json("error"), "self_report");

  const peer::Reply queue = admin("GET", "reports");
  EXPECT_EQ(queue.json("rows/0/chat/0/text"), "hello");
  EXPECT_EQ(queue.json("rows/0/chat/1/text"), "insult");
  EXPECT_EQ(queue.json("rows/0/chat/1/reported"), "true");
  ASSERT_EQ(admin("DELETE", "messages/" + insult.json("id")).status, 200);
  EXPECT_THAT(page.texts_until("unsay"), testing::SizeIs(92));
}

TEST_F(Chatting, AGuestsSeatKeepsItsChannelWhenTheBrowserLogsIn) {
  start();
  Talker ada(port, "Ada");
  const std::string as_guest = ada.say("before", "room").json("sender");
  ada.sign_up("Lovelace");
  const peer::Reply said = ada.say("after", "room");
  ASSERT_EQ(said.json("name"), "Lovelace");

  peer::Events events(ada, ada.stream());
  EXPECT_EQ(events.next().json("text"), "before");
  EXPECT_EQ(events.next().json("text"), "after");
  const peer::Reply live = events.next();
  EXPECT_EQ(live.json("own/0"), said.json("sender"));
  EXPECT_EQ(live.json("own/1"), as_guest);

  peer::Browser elsewhere(port);
  elsewhere.log_in("Lovelace");
  EXPECT_EQ(elsewhere.post("/api/chat", {{"room", ada.room}, {"channel", "room"}, {"text", "x"}})
                .json("error"),
            "not_in_room");
}

TEST_F(Chatting, AGuestWithoutItsCookieIsToldSo) {
  start();
  Talker ada(port, "Ada");
  ada.cookies.clear();
  EXPECT_EQ(ada.say("hello").json("error"), "cookie_not_kept");
  EXPECT_EQ(peer::Events(ada, ada.stream()).next().json("type"), "cookie_not_kept");
}

TEST_F(Chatting, TheHostCanBlockWordsKeepItForAccountsOrTurnItOff) {
  start({{"chat.mode", "accounts"},
         {"blocked_words_file", data.write("words.txt", "\xef\xbb\xbftoad\r\nnewt\r\n")}});
  Talker guest(port, "Bo");
  peer::Events guests(guest);
  peer::Browser ada(port);
  ada.sign_up("Ada");
  EXPECT_EQ(guest.say("hi").json("error"), "chat_needs_account");
  EXPECT_EQ(ada.post("/api/chat", {{"text", "You TOAD"}}).json("error"), "blocked_word");
  EXPECT_EQ(ada.post("/api/chat", {{"text", "hi"}}).json("account"), "true");
  EXPECT_THAT(peer::Events(ada).texts_until("live"), ElementsAre("hi"));

  start({{"chat.mode", "off"}});
  EXPECT_EQ(guests.next().body, "");
  ada.port = port;
  EXPECT_EQ(ada.get("/api/hello").json("chat"), "off");
  EXPECT_EQ(ada.post("/api/chat", {{"text", "hi"}}).json("error"), "chat_off");
}

}  // namespace
}  // namespace coil::server
