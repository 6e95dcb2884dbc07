"""Program a snake for Coil. The guide is docs/bots.md in Coil's repository."""

import gymnasium

from coil_arena.bot import Action
from coil_arena.env import Env
from coil_arena.game import LEVELS, MODES, PRESETS, RULES, Game, Reward
from coil_arena.matches import Result
from coil_arena.multi_agent import MultiAgentEnv
from coil_arena.observations import CHANNELS, SECTOR_TURNS, Features, Observation
from coil_arena.vector import VectorEnv

__all__ = [
    "CHANNELS",
    "LEVELS",
    "MODES",
    "PRESETS",
    "RULES",
    "SECTOR_TURNS",
    "Action",
    "Env",
    "Features",
    "Game",
    "MultiAgentEnv",
    "Observation",
    "Result",
    "Reward",
    "VectorEnv",
]

gymnasium.register(
    "Coil-v0", entry_point="coil_arena:Env", vector_entry_point="coil_arena:VectorEnv"
)
