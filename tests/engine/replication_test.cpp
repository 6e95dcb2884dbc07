#include <functional>
#include <map>
#include <string>

#include <gmock/gmock.h>

#include "engine/local_game.hpp"
#include "engine/physics.hpp"
#include "engine/random.hpp"
#include "engine/ticker.hpp"
#include "tests/property.hpp"

namespace coil::engine {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct Number {
  std::uint32_t value = 0;

  friend bool operator==(Number, Number) = default;
};

template <class Stream>
bool serialize(Stream& stream, Number& number) {
  return stream.varint(number.value);
}

struct Secret {
  friend bool operator==(Secret, Secret) = default;
};

// Found by its own late_init, on whichever side it is made.
struct Neighbourly {
  static void late_init(auto& registry, Id id) {
    registry.template unsent<Neighbourly>()[id].sibling =
        registry.template child_with<Number>(registry.parent(id));
  }

  Id sibling;

  friend bool operator==(Neighbourly, Neighbourly) { return true; }
};

template <class Stream>
bool serialize(Stream& /*stream*/, Neighbourly& /*part*/) {
  return true;
}

using Toys = World<Number, Number, Secret, Neighbourly, Transform, Physics>;
using Log = std::vector<std::string>;

// Each tick does what the test says. The second player sees only roots with an even Number.
struct Scripted {
  using Input = Number;

  void join(Player /*player*/) { log->push_back("join"); }
  void leave(Player /*player*/) { log->push_back("leave"); }
  void hear(Player /*player*/, Number input) { log->push_back(std::to_string(input.value)); }
  void tick(Probe* /*probe*/) {
    (*script)(world);
    follow(world.entities);
  }
  bool sees(Player player, Id root) const {
    const auto* number = world.entities.find<Number>(root);
    return player.index == 0 || (number != nullptr && number->value % 2 == 0);
  }
  static void follow(Toys::Registry& entities) { move_all(entities); }

  Toys world;
  std::function<void(Toys&)>* script;
  Log* log;
};

struct Seatful {
  void appeared(Id /*id*/) { told.push_back("appeared"); }
  void changed(Id /*id*/) { told.push_back("changed"); }
  void went(Id /*id*/) { told.push_back("went"); }
  void added(Id /*id*/, Number number) { told.push_back("+" + std::to_string(number.value)); }
  void changed(Id /*id*/, Number number) { told.push_back("=" + std::to_string(number.value)); }
  void removed(Id /*id*/, Number number) { told.push_back("-" + std::to_string(number.value)); }
  void heard(Number event) { told.push_back("!" + std::to_string(event.value)); }

  MemoryLink link;
  RemoteGame<Scripted> game{link.player_end()};
  Log told;
};

struct Replication : ::testing::Test {
  Replication() {
    host.connect(all.link.host_end());
    host.connect(even.link.host_end());
  }

  void tick(std::function<void(Toys&)> next = [](Toys&) {}, std::uint32_t count = 1) {
    script = std::move(next);
    host.tick(count);
    for (Seatful* seat : {&all, &even}) {
      seat->told.clear();
      seat->game.update(*seat);
    }
  }

  Id spawn(std::uint32_t value) {
    Id id;
    tick([&](Toys& toys) {
      id = toys.entities.spawn([&](auto& entity) { entity.with(Number{value}).with(Secret{}); });
    });
    return id;
  }

  std::function<void(Toys&)> script;
  Log log;
  Seatful all;
  Seatful even;
  Host<Scripted> host{{.script = &script, .log = &log}};
};

TEST_F(Replication, TellsAFrontendOfEachEntityAndComponentThatItsPlayerSees) {
  const Id id = spawn(1);
  EXPECT_THAT(all.told, ElementsAre("appeared", "+1"));
  EXPECT_THAT(even.told, IsEmpty());
  EXPECT_EQ(all.game.entities().find<Secret>(id), nullptr);
  tick();
  EXPECT_THAT(all.told, IsEmpty());
  tick([&](Toys& toys) { toys.entities.edit<Number>(id).value = 2; });
  EXPECT_THAT(all.told, ElementsAre("=2", "changed"));
  EXPECT_THAT(even.told, ElementsAre("appeared", "+2"));
  tick([&](Toys& toys) { toys.entities.remove<Number>(id); });
  EXPECT_THAT(all.told, ElementsAre("-2", "changed"));
  EXPECT_THAT(even.told, ElementsAre("-2", "went"));
  tick([&](Toys& toys) { toys.entities.destroy(id); });
  EXPECT_THAT(all.told, ElementsAre("went"));
}

TEST_F(Replication, SendsEventsToAllToAnEntitysViewersOrToOnePlayer) {
  const Id odd = spawn(1);
  tick([&](Toys& toys) {
    toys.events.to_all({7});
    toys.events.to_viewers_of(odd, {8});
    toys.events.to_player(even.game.player(), {9});
    toys.events.to_player({}, {10});
    toys.events.to_viewers_of({}, {11});
    toys.entities.destroy(odd);
  });
  EXPECT_THAT(all.told, ElementsAre("-1", "went", "!7", "!8"));
  EXPECT_THAT(even.told, ElementsAre("!7", "!9"));
}

TEST_F(Replication, RunsLateInitOnceTheSiblingsHaveArrived) {
  Id seeker;
  Id sought;
  tick([&](Toys& toys) {
    toys.entities.spawn([&](auto& root) {
      root.child([&](auto& child) { seeker = child.with(Neighbourly{}).id(); });
      root.child([&](auto& child) { sought = child.with(Number{}).id(); });
    });
  });
  EXPECT_EQ(all.game.entities().get<Neighbourly>(seeker).sibling, sought);
  tick([&](Toys& toys) { toys.entities.add(seeker, Transform{}); });
  EXPECT_EQ(all.game.entities().get<Neighbourly>(seeker).sibling, sought) << "after a resend";
}

TEST_F(Replication, SendsMotionOnce) {
  Id id;
  tick([&](Toys& toys) {
    id = toys.entities.spawn(
        [](auto& entity) { entity.with(Transform{}).with(Physics::of({{9, 0}, {0, 3}}, 30)); });
  });
  script = [](Toys&) {};
  host.tick(100);
  Frame<Toys> frame;
  ASSERT_TRUE(decode(*all.link.player_end().receive(), frame));
  EXPECT_EQ(frame.ticks, 100);
  EXPECT_TRUE(frame.update.empty());
}

void meddle(Toys::Registry& entities, Random& random) {
  const auto ids = entities.ids();
  const Id id = ids.empty() ? Id{} : ids[random.below(static_cast<int>(ids.size()))];
  const Number number{random.next() % 4};
  const Physics physics{{random.between(-9999, 9999), 0}, {0, 77}, 5};
  const int deed = id ? random.below(8) : 0;
  if (deed < 3) {
    entities.spawn([&](auto& entity) { entity.with(number).with(Transform{}).with(physics); },
                   deed == 0 ? Id{} : id);
  } else if (deed == 3) {
    entities.destroy(id);
  } else if (deed == 4) {
    entities.edit<Physics>(id) = physics;
  } else if (!entities.all<Number>().has(id)) {
    entities.add(id, number);
  } else if (deed == 5) {
    entities.remove<Number>(id);
  } else {
    entities.edit<Number>(id) = number;
  }
}

TEST_F(Replication, KeepsEachCopyEqualToWhatItsPlayerSeesWhateverHappens) {
  testing::for_seeds(300, [&](std::uint64_t seed) {
    Random random(seed);
    tick([&](Toys& toys) { meddle(toys.entities, random); }, random.between(1, 6));
    const Toys::Registry& truth = host.rules().world.entities;
    for (const Seatful* seat : {&all, &even}) {
      const Toys::Registry& copy = seat->game.entities();
      std::size_t seen = 0;
      for (const Id root : truth.ids()) {
        if (truth.parent(root) || !host.rules().sees(seat->game.player(), root)) continue;
        truth.each_in_tree(root, [&](Id id) {
          ++seen;
          ASSERT_TRUE(copy.alive(id));
          using Whole = Record<Toys::Registry>;
          EXPECT_TRUE(Whole::of(copy, id).parts == Whole::of(truth, id).parts);
          EXPECT_EQ(global_transform(copy, id), global_transform(truth, id));
        });
      }
      EXPECT_EQ(copy.ids().size(), seen);
    }
  });
}

TEST_F(Replication, DropsOnlyThePlayerWhoseMessageCannotBeRead) {
  all.game.send({5});
  even.link.player_end().send(std::vector<std::uint8_t>(9, 0));
  tick();
  EXPECT_THAT(log, ElementsAre("join", "join", "leave", "5"));
  EXPECT_EQ(even.link.close_reason(), CloseReason::kMalformed);
  EXPECT_EQ(even.game.state(), Channel::State::kClosed);
  EXPECT_EQ(all.game.state(), Channel::State::kOpen);
}

TEST(Mirrors, RefuseAnUpdateThatDoesNotFit) {
  using Copy = Toys::Registry;
  const auto fits = [](const Update<Copy>& update) {
    Copy copy;
    Secret nobody;
    return Mirror<Copy>::apply(update, copy, nobody);
  };
  EXPECT_FALSE(fits({.gone = {{0, 1}}}));
  EXPECT_FALSE(fits({.records = {{.id = {0, 1}, .parent = {1, 1}}}}));
  EXPECT_FALSE(fits({.records = {{.id = {0, 1}, .parent = {0, 1}}}}));
  EXPECT_FALSE(fits({.records = {{.id = {0, 1}}, {.id = {0, 2}}}}));

  Update<Copy> chain{.records = {{.id = {0, 1}}}};
  while (chain.records.size() <= kMaxTreeDepth) {
    EXPECT_TRUE(fits(chain));
    const Id last = chain.records.back().id;
    chain.records.push_back({.id = {last.index + 1, 1}, .parent = last});
  }
  EXPECT_FALSE(fits(chain));
}

TEST(Tickers, KeepTheRateAtAnyFrameRateAndDoNotCatchUpAfterAPause) {
  for (const int frames : {30, 60, 144, 360}) {
    Ticker ticker;
    int ticks = 0;
    for (int frame = 0; frame <= 10 * frames; ++frame) {
      ticks += ticker.due(1000.0 * frame / frames, 100);
    }
    EXPECT_NEAR(ticks, 100, 1);
    EXPECT_LE(ticker.due(70'000, 100), 3);
  }
}

}  // namespace
}  // namespace coil::engine
