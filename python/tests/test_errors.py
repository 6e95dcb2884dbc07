"""Bad input raises an error that names the cause, and changes nothing."""

import copy
import math

import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded

from coil_arena import Env, Features, Game, MultiAgentEnv, Reward, VectorEnv

KINDS = {
    "single": (Env, lambda action: action),
    "vector": (lambda game: VectorEnv(2, game), lambda action: [(0, 0), action]),
    "multi": (
        lambda game: MultiAgentEnv(2, game),
        lambda action: {"agent_0": (0, 0), "agent_1": action},
    ),
}
each_kind = pytest.mark.parametrize(("make", "actions"), KINDS.values(), ids=KINDS)


@each_kind
@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ((math.nan, 0), "finite"),
        ((0, math.inf), "finite"),
        ((None, 0), "finite"),
        ((0, 0, 0), "turn, boost"),
        (0.5, "turn, boost"),
        (None, "turn, boost"),
        (("left", 0), "turn, boost"),
        ({"turn": 1}, "turn, boost"),
    ],
)
def test_a_bad_action_changes_nothing(make, actions, action, cause):
    env = make(Game())
    env.reset(seed=1)
    before = env.state_hash()
    with pytest.raises(ValueError, match=cause):
        env.step(actions(action))
    assert env.state_hash() == before


@each_kind
def test_an_environment_says_when_it_needs_a_reset_or_is_closed(make, actions):
    env = make(Game())
    calls = [lambda: env.step(actions((0, 0))), env.results, lambda: env.save_replay("x.coil")]
    for call in calls:
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    env.close()
    env.close()
    for call in [*calls, env.reset]:
        with pytest.raises(ClosedEnvironmentError):
            call()


def test_a_finished_round_needs_a_reset():
    env = Env(Game(seconds=1, step_seconds=1))
    env.reset()
    assert env.step((0, 0))[3]
    with pytest.raises(ResetNeeded, match="round is over"):
        env.step((0, 0))


def test_actions_may_have_any_type_of_number_and_any_layout():
    def hash_after(actions):
        env = VectorEnv(2)
        env.reset(seed=1)
        env.step(actions)
        return env.state_hash(1)

    plain = [[0, 0], [1, 0]]
    forms = [plain, np.asfortranarray(plain, np.float64), np.array(plain, bool), [(0, 0), (9, -1)]]
    assert len(set(map(hash_after, forms))) == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Env(Game(mode="hil")), "mode must be one of free, teams, royale, hill, not 'hil'"),
        (lambda: Env(Game(mode="royale", teams=2)), "royale cannot have teams=2"),
        (lambda: Env(Game(level="best")), "level must be one of easy, medium, hard"),
        (lambda: Env(Game(level=[])), "level must name"),
        (lambda: Env(Game(preset="x")), "preset must be one of classic"),
        (lambda: Env(Game(seconds=0)), "seconds must be from 1 to 3600"),
        (lambda: Env(Game(seconds=1.5)), "seconds must be a whole number"),
        (lambda: Env(Game(bots=-1)), "bots must be from 0 to 2000"),
        (lambda: Env(Game(bots=2000)), "agents and bots together must be from 1 to 2000"),
        (lambda: Env(Game(step_seconds=math.nan)), "step_seconds must be from"),
        (lambda: Env(Game(rules={"sped": 1})), "no rule 'sped'"),
        (lambda: Env(Game(rules={"speed_small": math.nan})), "speed_small must be from 20"),
        (lambda: Env(Game(rules={"speed_small": "fast"})), "speed_small must be a number"),
        (lambda: Env(Game(rules={"speed_small": None})), "speed_small must be a number"),
        (lambda: Env(Game(rules={"start_mass": 10.5})), "start_mass must be a whole number"),
        (lambda: Env(Game(rules={"power_ups": 1})), "power_ups must be True or False"),
        (lambda: Env(Game(rules={"world_shape": "star"})), "one of circle, rectangle"),
        (lambda: Env(Game(rules={"speed_small": 900})), "speed_boost must be at least speed_small"),
        (lambda: Env("hill"), "game must be a coil_arena.Game"),
        (lambda: Env(observation="pixels"), "observation must be one of features, picture"),
        (lambda: Env(render_mode="human"), "save_replay"),
        (lambda: Env(reward={"kill": 2}), "reward must be a coil_arena.Reward"),
        (lambda: copy.deepcopy(Env()), "cannot be copied"),
        (lambda: Reward(kill=math.inf), "finite"),
        (lambda: VectorEnv(0), "num_envs must be from 1"),
        (lambda: VectorEnv(5, agents=2), "multiple of agents"),
        (lambda: VectorEnv(agents=0), "agents must be from 1"),
        (lambda: VectorEnv(threads=-1), "threads must be from"),
        (lambda: VectorEnv(20_000), "matches must be from 1 to 16384"),
        (lambda: VectorEnv(1000, Game(bots=1000)), "matches of this size"),
        (lambda: VectorEnv(2).reset(seed=[1]), "2 seeds"),
        (lambda: VectorEnv(2).reset(seed=-1), "seed must be from 0"),
        (lambda: VectorEnv(2).reset(options={"reset_mask": [True]}), "reset_mask"),
        (lambda: Env().reset(seed=2**64), "seed must be from 0"),
        (lambda: Features.of(np.zeros(5)), r"shape \(97,\)"),
    ],
)
def test_a_bad_option_is_named(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_a_match_or_player_that_is_not_there_is_named():
    env = MultiAgentEnv(2)
    env.reset()
    for number in (-1, 2):
        with pytest.raises(ValueError, match="match must be from 0 to 0"):
            env.results(number)
        with pytest.raises(ValueError, match="follow must be from 0 to 1"):
            env.save_replay("x.coil", follow=number)
    with pytest.raises(ValueError, match="agent_1, agent_9"):
        env.step({"agent_0": (0, 0), "agent_9": (0, 0)})
