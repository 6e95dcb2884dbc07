"""The three environments: Gymnasium's contract, seeds, rewards and replays."""

import runpy
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from conftest import FIRST_BOT, ROOT, check_replay
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from coil_arena import MODES, PRESETS, RULES, Env, Features, Game, MultiAgentEnv, Reward, VectorEnv

FORMS = ["features", "picture"]
act = runpy.run_path(str(FIRST_BOT))["act"]


def play(env, seed, policy=act):
    observation, _ = env.reset(seed=seed)
    steps = []
    while not steps or not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(policy(observation)))
        observation = steps[-1][0]
    return steps


def random_actions(steps, rows):
    return np.random.default_rng(1).uniform(-0.2, 0.2, (steps, rows, 2))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("mode", MODES)
def test_passes_gymnasiums_checker_without_a_warning(mode, form):
    env = gymnasium.make("coil_arena:Coil-v0", game=Game(mode=mode), observation=form)
    check_env(env.unwrapped)
    assert all(step[0] in env.observation_space for step in play(env, 1, lambda _: (0.02, 0)))


class FirstOfVector(gymnasium.Env):
    """Gymnasium's checker takes no vector environment, so it gets one agent of one."""

    def __init__(self, form):
        self.vector = VectorEnv(4, agents=2, observation=form)
        self.observation_space = self.vector.single_observation_space
        self.action_space = self.vector.single_action_space

    def reset(self, *, seed=None, options=None):
        observations, info = self.vector.reset(seed=seed, options=options)
        self._np_random = self.vector.np_random
        return observations[0], info

    def step(self, action):
        observations, *numbers, info = self.vector.step([action] * 4)
        return observations[0], *(column[0].item() for column in numbers), info


@pytest.mark.parametrize("form", FORMS)
def test_an_agent_of_the_vector_env_passes_the_checker(form):
    env = FirstOfVector(form)
    env.spec = gymnasium.envs.registration.EnvSpec("First-v0", lambda: FirstOfVector(form))
    check_env(env)


@pytest.mark.parametrize("form", FORMS)
def test_the_vector_env_equals_gymnasiums_own_vector_of_envs(form):
    options = {"game": Game(mode="hill", seconds=3), "observation": form}
    ours = gymnasium.make_vec("Coil-v0", 3, **options)
    theirs = gymnasium.make_vec("Coil-v0", 3, vectorization_mode="sync", **options)
    assert isinstance(ours, VectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    np.testing.assert_equal(ours.reset(seed=5), theirs.reset(seed=5))
    for actions in random_actions(30, 3).astype(np.float32):
        step = ours.step(actions)
        np.testing.assert_equal(step, theirs.step(actions))
    assert step[3].all()


def test_the_vector_env_starts_again_on_the_next_step_under_gymnasiums_wrappers():
    env = VectorEnv(4, Game(seconds=1), agents=2)
    wrapped = DictInfoToList(RecordEpisodeStatistics(env))
    wrapped.reset(seed=1)
    steps = [wrapped.step(np.zeros((4, 2))) for _ in range(22)]
    assert [number for number, step in enumerate(steps) if step[3].all()] == [9, 20]
    assert steps[20][4][3]["episode"]["l"] == 10
    assert not steps[10][1].any()

    again = VectorEnv(4, Game(seconds=1), agents=2)
    seeds = [env.episode_seed(0), env.episode_seed(1)]
    assert len({1, 2, *seeds}) == 4
    np.testing.assert_equal(again.reset(seed=seeds)[0], steps[21][0])


def test_a_reset_mask_leaves_the_other_matches_as_they_are():
    env = VectorEnv(4, agents=2)
    env.reset(seed=1)
    before = env.step(np.zeros((4, 2)))[0]
    after, _ = env.reset(options={"reset_mask": np.array([False, False, True, False])})
    np.testing.assert_equal(after[:2], before[:2])
    assert [env.episode_seed(match) == 1 + match for match in range(2)] == [True, False]


@pytest.mark.parametrize("line", (ROOT / "tests/agent/hashes.txt").read_text().splitlines())
def test_the_same_seed_and_actions_give_the_hash_that_cpp_gets(line):
    mode, seed, expected = line.split()
    game = Game(mode=mode, seconds=20, bots=2, level=["easy", "hard"], rules={"power_ups": True})
    env = VectorEnv(3, game, agents=3)
    env.reset(seed=int(seed))
    for step in range(200):
        actions = [(((step // 8 + 3 * n) % 9 - 4) / 64, (step + n) % 30 < 5) for n in range(3)]
        if env.step(actions)[2].all():
            break
    assert int(env.state_hash(), 16) == int(expected, 16)
    env.save_replay("episode.coil")
    assert check_replay("episode.coil")["hash"] == env.state_hash()


def test_an_unfinished_episode_saves_too():
    env = Env()
    env.reset(seed=3)
    for ticks in (2, 5):
        env.save_replay("so far.coil")
        assert check_replay("so far.coil") == {"ticks": ticks, "hash": env.state_hash()}
        env.step((0, 0))


def test_threads_change_nothing_and_seeds_change_everything():
    def outcome(threads, seed):
        env = VectorEnv(32, Game(seconds=2), agents=4, threads=threads)
        return [env.reset(seed=seed), *map(env.step, random_actions(50, 32))]

    assert data_equivalence(outcome(1, 7), outcome(None, 7), exact=True)
    assert not data_equivalence(outcome(1, 7), outcome(1, 8))


def test_python_runs_during_a_step():
    env = VectorEnv(64, Game(bots=100, step_seconds=1), threads=1)
    env.reset(seed=1)
    actions = np.zeros((64, 2), np.float32)
    stepping = threading.Event()

    def step():
        stepping.set()
        env.step(actions)
        stepping.clear()

    # With so long a turn, the other thread gives the GIL up only where it chooses to.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with ThreadPoolExecutor(1) as pool:
            steps = [pool.submit(step) for _ in range(5)]
            seen = []
            while not steps[-1].done():
                seen.append(stepping.is_set())
                time.sleep(0.001)
    finally:
        sys.setswitchinterval(usual)
    assert any(seen)


def test_threads_may_share_an_environment():
    env = VectorEnv(8)
    env.reset(seed=1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(env.step, np.zeros((100, 8, 2))))
    alone = VectorEnv(8)
    alone.reset(seed=1)
    for _ in range(100):
        alone.step(np.zeros((8, 2)))
    assert env.state_hash(7) == alone.state_hash(7)


@pytest.mark.parametrize(
    ("weight", "stat"), [("kill", "kills"), ("death", "deaths"), ("point", "points")]
)
def test_rewards_add_up_to_the_score(weight, stat):
    reward = Reward(**{"mass": 0, "kill": 0, "death": 0, "point": 0, weight: 2})
    env = VectorEnv(16, Game(mode="hill", bots=0, preset="crowded"), agents=16, reward=reward)
    env.reset(seed=1)
    steps = [env.step(actions) for actions in random_actions(600, 16)]
    totals = [getattr(result, stat) for result in env.results()]
    assert sum(totals) > 0
    assert (sum(step[1] for step in steps) / 2).tolist() == totals == steps[-1][4][stat].tolist()


def test_the_first_bot_grows_and_is_rewarded_for_it():
    env = Env(Game(bots=0), reward=Reward(mass=1))
    steps = play(env, 1)
    info = steps[-1][4]
    assert (len(steps), info["deaths"], info["place"]) == (600, 0, 1)
    assert info["mass"] > 100
    assert sum(step[1] for step in steps) == pytest.approx(info["mass"] - 10, abs=6)


def test_last_snake_ends_for_each_agent_at_its_death():
    env = MultiAgentEnv(6, Game(mode="royale", bots=0))
    observations, _ = env.reset(seed=1)
    ends = []
    while env.agents:
        assert observations[env.agents[0]] in env.observation_space(env.agents[0])
        observations, _, terminated, _, infos = env.step(dict.fromkeys(env.agents, (0, 0)))
        ends += sorted((infos[name]["points"], name) for name in infos if terminated[name])
        assert all(infos[name]["out"] == (infos[name]["deaths"] == 1) for name in infos)
    assert sorted(name for _, name in ends) == env.possible_agents
    assert [points for points, _ in ends] == list(range(6))
    assert min(env.results(), key=lambda result: result.place).name == max(ends)[1]


def test_every_rule_and_preset_reaches_the_match():
    def hash_of(**options):
        env = Env(Game(bots=1, **options))
        env.reset(seed=1)
        return env.state_hash()

    def another(rule):
        if isinstance(rule.default, bool | str):
            return rule.default is False or "rectangle"
        return rule.default + 1 if rule.default + 1 <= rule.max else type(rule.default)(rule.min)

    rules = {key: another(rule) for key, rule in RULES.items()} | {
        "mass_small": 9,
        "segments_large": 99,
    }
    hashes = {hash_of(rules={key: value}) for key, value in rules.items()}
    hashes |= {hash_of(preset=preset) for preset in PRESETS}
    assert hash_of(rules={"corpse_share": np.float32(0.5), "power_ups": np.True_}) == hash_of(
        rules={"corpse_share": 0.5, "power_ups": True}
    )
    assert len(hashes) == len(RULES) + len(PRESETS)
    assert hash_of(rules={key: rule.default for key, rule in RULES.items()}) == hash_of()


def test_a_frame_is_the_agents_own_picture():
    env = VectorEnv(4, agents=2, render_mode="rgb_array")
    env.reset(seed=np.array([1, 2]))
    frames = env.render()
    assert len({frame.tobytes() for frame in frames}) == 4
    assert frames[3][144, 144, 2] > frames[3][144, 144, 0] > 0


def test_features_name_one_observation_or_a_batch():
    observations, _ = VectorEnv(3).reset(seed=1)
    assert Features.of(observations).food.shape == (3, 16)
    seen = Features.of(observations[0])
    assert (seen.alive, seen.stamina, seen.shielded, seen.size) == (
        1,
        1,
        1,
        pytest.approx(0, abs=0.02),
    )
