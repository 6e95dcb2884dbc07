// The host's name and logo, link previews, and who may frame the game or read its leaderboards.
#include "server/base/base64.hpp"
#include "server/base/start_error.hpp"
#include "server/config/logo.hpp"
#include "server/config/table.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kPngStart = "\x89PNG\r\n\x1a\n";
constexpr const char* kClub = "https://club.example";

std::string png_data_url(const std::string& rest) {
  return "data:image/png;base64," + to_base64(std::string(kPngStart) + rest);
}

class Site : public AdministeredServer {
 protected:
  // With an admin, and a client that has the slots and texts of the real one.
  void open_site(const std::map<std::string, std::string>& settings = {}) {
    static constexpr auto kFiles = std::to_array<WebFile>({
        {"/index.html", "1", "<!--title-->?<!--/title--><!--icons-->own icons<!--/icons-->"},
        {"/admin.html", "2", "console"},
        {"/manifest.webmanifest", "3", R"({"name": "Coil", "icons": [{"src": "own.png"}]})"},
        {"/sw.js", "4", "worker"},
        {"/assets/en-a1b2.json", "5", R"({"title": "Coil", "menu": {"tagline": "Eat."},
          "site": {"preview": {"invite": "Join {{site}}", "invite_about": "Invited.",
            "replay": "A replay on {{site}}", "replay_about": "Watch.",
            "profile": "{{name}} on {{site}}", "profile_about": "Records."}}})"},
    });
    ConfigSources sources{.file = settings_file,
                          .flags = {{"port", "0"},
                                    {"data", store.folder.path},
                                    {"database_url", store.url},
                                    {"room.bots", "0"}}};
    for (const auto& [key, text] : settings) {
      sources.flags.push_back({key, text});
    }
    server.reset();
    root.port = port = server.emplace(HostConfig(sources), kFiles).port();
    if (server->setup_token().empty()) return;
    root.post("/api/setup",
              {{"token", server->setup_token()}, {"name", "Root"}, {"password", peer::kPassword}});
  }

  // The content of a meta tag, as it is in the HTML.
  std::string meta(const std::string& target, const std::string& name,
                   const peer::Headers& headers = {}) const {
    const std::string html = get(target, headers).body;
    const std::string before = '"' + name + "\" content=\"";
    const std::size_t found = html.find(before);
    if (found == std::string::npos) return "(none)";
    const std::size_t first = found + before.size();
    return html.substr(first, html.find('"', first) - first);
  }

  std::string policy_of(const std::string& target) const {
    return get(target).headers["Content-Security-Policy"];
  }

  std::optional<std::string> settings_file;
};

TEST_F(Site, TheNameAndTaglineApplyAtOnceAndStayText) {
  open_site();
  EXPECT_THAT(get("/").body, HasSubstr("<title>Coil</title>"));
  EXPECT_EQ(meta("/", "og:description"), "Eat.");
  EXPECT_EQ(get("/sw.js").body, "worker");

  const std::string name = "</title>{{name}}<!--/icons-->&蛇";
  ASSERT_EQ(set({{"site.name", name}, {"site.tagline", "\"><b>'"}}).status, 200);
  const std::string escaped = "&#60;/title&#62;{{name}}&#60;!--/icons--&#62;&#38;蛇";
  EXPECT_THAT(get("/index.html").body, HasSubstr("<title>" + escaped + "</title>"));
  EXPECT_EQ(meta("/?room=a", "og:title"), "Join " + escaped);
  EXPECT_EQ(meta("/", "og:description"), "&#34;&#62;&#60;b&#62;&#39;");
  EXPECT_EQ(get("/manifest.webmanifest").json("name"), name);
  EXPECT_EQ(get("/manifest.webmanifest").json("icons/0/src"), "own.png");
  EXPECT_EQ(set({{"site.name", "two\nlines"}}).status, 400);
}

TEST_F(Site, EachChangeGivesThePageOrTheWorkerANewTag) {
  open_site();
  for (const std::string target : {"/", "/sw.js", "/manifest.webmanifest"}) {
    const peer::Headers known = {{"If-None-Match", get(target).headers["ETag"]}};
    EXPECT_EQ(get(target, known).status, 304) << target;
    set({{"site.name", "Club " + target}});
    EXPECT_EQ(get(target, known).status, 200) << target;
  }
  for (const auto& [key, text] : peer::Headers{{"site.tagline", "Hi"},
                                               {"site.logo", png_data_url("a")},
                                               {"site.embed_origins", kClub}}) {
    const std::string before = get("/sw.js").body;
    set({{key, text}});
    EXPECT_NE(get("/sw.js").body, before) << key;
  }
  peer::Reply packed = get("/", {{"Accept-Encoding", "br, gzip"}});
  EXPECT_EQ(packed.headers["Content-Encoding"], "gzip");
  EXPECT_LT(packed.body.size(), get("/").body.size());
  EXPECT_NE(packed.headers["ETag"], get("/").headers["ETag"]);
}

TEST_F(Site, AnAdminsLogoReplacesTheHostsFileAndOutlastsARestart) {
  const TempFolder folder;
  const std::string jpeg = "\xff\xd8\xff host";
  settings_file = folder.write("coil.toml", "site.logo = '" + folder.write("a.png", jpeg) + "'");
  open_site();
  EXPECT_EQ(get("/logo").headers["Content-Type"], "image/jpeg");
  const std::string hosts_url = meta("/", "og:image");
  EXPECT_THAT(get("/").body, Not(HasSubstr("own icons")));
  const std::string icon = get("/manifest.webmanifest").json("icons/0/src");
  EXPECT_THAT(get('/' + icon).body, HasSubstr(to_base64(jpeg)));

  const std::string large(30'000, 'a');
  EXPECT_THAT(set({{"site.logo", png_data_url(large)}}).body, Not(HasSubstr("base64,")));
  EXPECT_THAT(admin("GET", "audit").body, Not(HasSubstr("base64,")));
  open_site();
  EXPECT_EQ(get("/logo").body, std::string(kPngStart) + large);
  EXPECT_THAT(hosts_url, Not(EndsWith(meta("/", "coil:logo"))));

  set({{"site.logo", ""}});
  EXPECT_EQ(get("/logo").status, 404);
  std::filesystem::remove(folder / "a.png");
  set({{"site.logo", nullptr}});
  EXPECT_EQ(get("/logo").body, jpeg);
}

TEST_F(Site, AnAdminCanGiveNeitherAFileNorAnythingButAPicture) {
  open_site();
  for (const std::string& text :
       {data.write("real.png", std::string(kPngStart)),
        "data:image/png;base64," + to_base64("<svg><script>alert(1)</script></svg>"),
        std::string("data:image/png;base64,***"), std::string("data:"),
        png_data_url(std::string(kMaxLogoUrlBytes / 4 * 3, 'a'))}) {
    const peer::Reply reply = set({{"site.logo", text}});
    EXPECT_EQ(reply.json("fault/kind"), "value") << text.substr(0, 50);
    EXPECT_LT(reply.body.size(), 600);
  }
  EXPECT_EQ(get("/logo").status, 404);
}

TEST_F(Site, ALogoFileThatCannotBeUsedStopsTheStart) {
  for (const auto& [path, complaint] : peer::Headers{
           {data / "none.png", "Cannot read the site.logo file"},
           {data.write("a.svg", "<svg/>"), "is not a PNG, JPEG or WebP picture"},
           {data.write("big.png", std::string(kPngStart) + std::string(kMaxLogoFileBytes, 'a')),
            "at most 262144 bytes"}}) {
    const std::map<std::string, std::string> settings{{"site.logo", path}};
    EXPECT_THAT([&] { open_site(settings); },
                testing::ThrowsMessage<StartError>(HasSubstr(complaint)));
  }
}

TEST_F(Site, APreviewIsTheSameForEveryCodeAndSpendsNoTry) {
  open_site({{"limits.wrong_codes_per_minute", "1"}});
  const std::string code = root.post("/api/rooms", {{"name", "Secret party"}}).json("room");
  EXPECT_EQ(meta("/?room=" + code, "og:title"), "Join Coil");
  EXPECT_EQ(meta("/?replay=a", "og:title"), "A replay on Coil");
  EXPECT_EQ(meta("/?replay=", "og:title"), "Coil");
  for (const std::string link : {"/?room=", "/?replay=", "/?results=", "/?projector="}) {
    peer::Reply right = get(link + code);
    peer::Reply wrong = get(link + "wrong");
    EXPECT_EQ(right.body, wrong.body);
    EXPECT_EQ(right.headers, wrong.headers);
    EXPECT_THAT(right.cookies, testing::IsEmpty());
    EXPECT_THAT(right.body, Not(HasSubstr("og:url")));
  }
  EXPECT_EQ(get("/api/rooms/" + code).json("people"), "0");
}

TEST_F(Site, APreviewsAddressesAreAbsolute) {
  open_site();
  EXPECT_EQ(meta("/", "og:image", {{"Host", "lan.test:81"}}), "http://lan.test:81/preview.jpg");
  EXPECT_EQ(meta("/", "og:image", {{"Host", "a\"><b>"}}), "preview.jpg");
  open_site({{"public_url", "https://play.example/snake/"}});
  EXPECT_EQ(meta("/snake/", "og:url", {{"Host", "lan.test"}}), "https://play.example/snake/");
  EXPECT_EQ(meta("/snake/", "og:image"), "https://play.example/snake/preview.jpg");
}

TEST_F(Site, AProfilesPreviewNamesOnlyARealAccountAndNoneBehindAJoinCode) {
  open_site();
  const std::string id = peer::Browser(port).sign_up("Ada & <b>").json("id");
  const std::string link = "/?profile=ada+%26%20%3Cb%3E";
  EXPECT_EQ(meta(link, "og:title"), "Ada &#38; &#60;b&#62; on Coil");
  EXPECT_THAT(meta(link, "og:url"), EndsWith("/?profile=Ada%20%26%20%3Cb%3E"));
  const std::string plain = get("/?daily").body;
  for (const std::string name : {"Free+prizes", "%ff%00", "%", ""}) {
    EXPECT_EQ(get("/?profile=" + name).body, plain) << name;
  }
  admin("PUT", "users/" + id + "/suspension", {{"minutes", 60}});
  EXPECT_EQ(get(link).body, plain);
  set({{"access.join_code", "open sesame"}});
  EXPECT_EQ(get("/?profile=Root").body, plain);
}

TEST_F(Site, AProfilesPageIsServedWhenTheDatabaseFails) {
  open_site();
  const auto sql = store.database->connect();
  sql->run("ALTER TABLE accounts RENAME TO hidden", {});
  EXPECT_EQ(meta("/?profile=Root", "og:title"), "Coil");
  sql->run("ALTER TABLE hidden RENAME TO accounts", {});
  EXPECT_EQ(meta("/?profile=Root", "og:title"), "Root on Coil");
}

TEST_F(Site, OnlyListedSitesMayFrameTheGameAndNoneTheConsole) {
  open_site();
  EXPECT_THAT(policy_of("/"), EndsWith("frame-ancestors 'none'"));
  set({{"site.embed_origins", "HTTPS://Club.example:443/, http://lan.test:81"}});
  for (const std::string target : {"/", "/?room=a", "/?profile=Root"}) {
    EXPECT_THAT(policy_of(target),
                EndsWith("frame-ancestors https://club.example http://lan.test:81"));
  }
  for (const std::string target : {"/admin", "/admin.html", "/api/admin/settings"}) {
    EXPECT_THAT(policy_of(target), EndsWith("frame-ancestors 'none'"));
  }
  for (const std::string& text :
       std::vector<std::string>{"*", "https://*", "https://a;sandbox", "club.example",
                                "https://club.example/page", "https://" + std::string(2000, 'a')}) {
    EXPECT_EQ(set({{"site.embed_origins", text}}).status, 400) << text;
  }
}

TEST_F(Site, ListedSitesMayReadTheLeaderboardsAndNothingElse) {
  open_site();
  const auto reader_of = [&](const std::string& target, const std::string& origin) {
    peer::Reply reply = get(target, {{"Origin", origin}});
    EXPECT_FALSE(reply.headers.contains("Access-Control-Allow-Credentials"));
    return reply.headers["Access-Control-Allow-Origin"];
  };
  EXPECT_EQ(reader_of("/api/leaderboard", kClub), "");
  set({{"site.embed_origins", kClub}});
  for (const std::string target : {"/api/leaderboard?period=week", "/api/daily"}) {
    EXPECT_EQ(reader_of(target, kClub), kClub);
    EXPECT_EQ(reader_of(target, "https://club.example.net"), "");
    EXPECT_EQ(get(target).headers["Vary"], "Origin");
  }
  for (const std::string target : {"/api/hello", "/api/players", "/api/rooms", "/api/me"}) {
    EXPECT_EQ(reader_of(target, kClub), "") << target;
  }
  EXPECT_EQ(fetch(peer::join_call("Ada", {{"Origin", kClub}})).json("error"), "forbidden_origin");
  set({{"access.join_code", "open sesame"}});
  EXPECT_EQ(get("/api/leaderboard", {{"Origin", kClub}}).json("error"), "join_code_needed");
}

TEST_F(Site, OnlyAPageInAnotherSitesFrameOverTlsGetsPartitionedCookies) {
  open_site();
  const auto cookie_for = [&](const peer::Headers& headers) {
    return fetch(peer::join_call("Ada", headers)).cookies.at(0);
  };
  EXPECT_THAT(cookie_for({{"Referer", "https://play.example/"}, {"Coil-Third-Party", "1"}}),
              EndsWith("HttpOnly; SameSite=None; Partitioned; Secure"));
  EXPECT_THAT(cookie_for({{"Referer", "https://play.example/"}}), EndsWith("Lax; Secure"));
  EXPECT_THAT(cookie_for({{"Coil-Third-Party", "1"}}), EndsWith("Lax"));
}

TEST_F(Site, ADailyRunFromABrowserThatKeepsNoCookieIsToldSo) {
  open_site();
  const std::string ticket = peer::Browser(port).post("/api/daily/start").json("ticket");
  EXPECT_EQ(
      fetch({"POST", "/api/daily/runs", {}, R"({"ticket": ")" + ticket + "\"}"}).json("error"),
      "cookie_not_kept");
}

}  // namespace
}  // namespace coil::server
