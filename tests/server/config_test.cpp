// Settings: where they come from, and what a wrong one says.
#include "server/config/config.hpp"

#include <gmock/gmock.h>
#include <sys/mman.h>

#include "net/descriptor.hpp"
#include "server/base/start_error.hpp"
#include "server/config/table.hpp"
#include "server/config/toml_file.hpp"

namespace coil::server {
namespace {

using testing::HasSubstr;

Config load_config(const ConfigSources& sources, const Edits& edits = {}) {
  return HostConfig(sources).with(edits);
}

class Configs : public testing::Test {
 protected:
  ConfigSources from_file(std::string_view text) {
    EXPECT_EQ(ftruncate(file.number(), 0), 0);
    EXPECT_EQ(pwrite(file.number(), text.data(), text.size(), 0), std::ssize(text));
    return {.file = path};
  }

  static ConfigSources from_flag(const std::string& key, const std::string& text) {
    return {.flags = {{key, text, "--set"}}};
  }

  static std::string error_of(const ConfigSources& sources) {
    try {
      load_config(sources);
    } catch (const StartError& error) {
      return error.what();
    }
    return "no error";
  }

  net::Descriptor file{memfd_create("settings", 0)};
  std::string path = "/proc/self/fd/" + std::to_string(file.number());
};

TEST_F(Configs, AnEarlierEditDoesNotKeepASiteFromItsDomain) {
  const Config config = load_config(
      from_flag("domain", "a.test"),
      {{"port", "8080"}, {"host", "127.0.0.1"}, {"public_url", "http://192.168.1.20/"}});
  EXPECT_EQ(config.settings.public_url.text(), "https://a.test/");
  EXPECT_TRUE(config.settings.host.is_any());
  EXPECT_EQ(config.ignored.size(), 3);
}

TEST_F(Configs, EveryDefaultIsAllowedAndReadsBackAsShown) {
  const Settings defaults = load_config({}).settings;
  for (const Setting& setting : settings_table()) {
    Settings copy = defaults;
    EXPECT_TRUE(setting.assign(copy, setting.show(defaults))) << setting.key;
    EXPECT_EQ(setting.show(copy), setting.show(defaults)) << setting.key;
    EXPECT_EQ(find_setting(setting.key), &setting) << "declared twice";
  }
}

TEST_F(Configs, FlagsBeatTheEnvironmentWhichBeatsAdminsWhoBeatTheFile) {
  ConfigSources sources = from_file("port = 1\n[room]\nseats = 1\nbots = 1\n");
  sources.environment = {{"COIL_PORT", "2"}, {"COIL_ROOM_SEATS", "2"}, {"COIL_ROOM_BOTS", ""}};
  sources.flags = {{"port", "3", "--port"}};
  const Config config = load_config(sources, {{"room.seats", "7"}});
  EXPECT_EQ(config.settings.port, 3);
  EXPECT_EQ(config.settings.room.seats, 2);
  EXPECT_EQ(config.settings.room.bots, 1);
  EXPECT_EQ(config.origin_of("port").place, "--port");
  EXPECT_EQ(config.origin_of("room.seats").place, "COIL_ROOM_SEATS");
  EXPECT_EQ(config.origin_of("room.bots").place, path + ":4");
  EXPECT_EQ(load_config(sources, {{"room.bots", "7"}}).settings.room.bots, 7);
}

TEST_F(Configs, AFileSavedOnWindowsSetsEveryKindOfValue) {
  const Settings settings =
      load_config(from_file("\xef\xbb\xbfhost = '::'\r\n"
                            "public_url = 'HTTPS://Example.org:443/games/snake'\r\n"
                            "trusted_proxies = ['10.0.0.0/8', '::1']\r\n"
                            "[arena]\r\nworld_shape = 'rectangle'\r\nself_collision = true\r\n"
                            "tightening = 0.5\r\nspeed_small = 200\r\n"))
          .settings;
  EXPECT_TRUE(settings.host.is_any());
  EXPECT_EQ(settings.public_url.origin, "https://example.org");
  EXPECT_EQ(settings.public_url.prefix, "/games/snake");
  EXPECT_EQ(settings.trusted_proxies.size(), 2);
  EXPECT_EQ(settings.room.rules.world_shape, arena::Shape::kRectangle);
  EXPECT_TRUE(settings.room.rules.self_collision);
  EXPECT_EQ(settings.room.rules.tightening, 0.5F);
  EXPECT_EQ(settings.room.rules.speed_small, 200);
}

TEST_F(Configs, AWrongValueIsNamedWithItsPlaceAndItsRange) {
  const std::string complaint =
      R"(: arena.tick_rate cannot be "99". It must be a whole number from 15 to 60.)";
  EXPECT_EQ(error_of(from_file("[arena]\n\ntick_rate = 99")), path + ":3" + complaint);
  EXPECT_EQ(error_of({.environment = {{"COIL_ARENA_TICK_RATE", "99"}}}),
            "COIL_ARENA_TICK_RATE" + complaint);
  EXPECT_EQ(error_of(from_flag("arena.tick_rate", "99")), "--set" + complaint);
}

TEST_F(Configs, ValuesOfTheWrongKindAreRefused) {
  for (const std::string line :
       {"arena.tightening = nan", "arena.speed_small = inf", "arena.tightening = '0,5'",
        "port = 80.5", "port = '80x'", "port = ''", "port = true", "port = { a = 1 }",
        "port = [80, 81]", "port = 99999999999", "arena.world_shape = 1", "host = 'no such'",
        "public_url = 'example.org'", "public_url = 'ftp://example.org'",
        "public_url = 'https://example.org/a;b'", "public_url = 'https://example.org/?a'",
        "trusted_proxies = ['10.0.0.0/33']", "log_level = 'loud'"}) {
    EXPECT_THAT(error_of(from_file(line)),
                HasSubstr(line.substr(0, line.find(' ')) + " cannot be"));
  }
}

TEST_F(Configs, AnUnknownKeyGetsTheNearestRightOne) {
  EXPECT_THAT(error_of(from_flag("arena.tickrate", "30")), HasSubstr("mean arena.tick_rate?"));
  EXPECT_THAT(error_of(from_flag("bots", "3")), HasSubstr("mean room.bots?"));
  EXPECT_THAT(error_of(from_file("[room]\nport = 1")), HasSubstr("mean port?"));
  EXPECT_THAT(error_of({.environment = {{"COIL_PROT", "1"}}}), HasSubstr("mean COIL_PORT?"));
  EXPECT_THAT(error_of({.environment = {{"COIL_TICK_RATE", "20"}}}),
              HasSubstr("mean COIL_ARENA_TICK_RATE?"));
}

TEST_F(Configs, OtherProgramsVariablesDoNotStopTheStart) {
  const HostConfig config({.environment = {{"COIL_SERVICE_HOST", "192.0.2.1"},
                                           {"COIL_SERVICE_PORT_HTTP", "80"},
                                           {"COIL_PORT", "tcp://192.0.2.1:80"},
                                           {"COIL_PORT_80_TCP_PROTO", "tcp"},
                                           {"COIL_IMAGE_VERSION", "7"}}});
  EXPECT_EQ(config.without_edits().port, 8080);
  EXPECT_THAT(config.warnings(), testing::ElementsAre(HasSubstr("COIL_IMAGE_VERSION")));
}

TEST_F(Configs, RulesThatConflictAreBothNamedWithTheirPlaces) {
  EXPECT_EQ(error_of(from_flag("arena.mass_small", "50")),
            "arena.start_mass is 10 (the default) and arena.mass_small is 50 (--set), but "
            "start_mass must be at least mass_small.");
}

TEST_F(Configs, AFileThatCannotBeUsedSaysWhy) {
  EXPECT_THAT(error_of({.file = "/no/such.toml"}), HasSubstr("No such file"));
  EXPECT_THAT(error_of({.file = "/"}), HasSubstr("Is a directory"));
  EXPECT_THAT(error_of(from_file("port = 1\nhost = here")),
              HasSubstr(":2: this is not valid TOML"));
  EXPECT_THAT(error_of(from_file(std::string(kMaxSettingsFileBytes + 1, '\n'))),
              HasSubstr("file may hold at most"));
  EXPECT_THAT(error_of(from_file(std::string(kMaxSettingsLineBytes + 1, '#'))),
              HasSubstr("line may hold at most"));
}

TEST_F(Configs, TheDataFolderFollowsXdg) {
  EXPECT_EQ(default_data_folder({{"HOME", "/h"}, {"XDG_DATA_HOME", "/x"}}), "/x/coil");
  EXPECT_EQ(default_data_folder({{"HOME", "/h"}, {"XDG_DATA_HOME", "x"}}), "/h/.local/share/coil");
}

}  // namespace
}  // namespace coil::server
