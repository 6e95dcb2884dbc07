"""The docs' examples run, and their tables agree with the package."""

import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from conftest import FIRST_BOT, ROOT, check_replay

from coil_arena import CHANNELS, Env, Features

GUIDE = (ROOT / "docs/bots.md").read_text()
REFERENCE = (ROOT / "docs/bot-reference.md").read_text()


def table_after(heading):
    section = REFERENCE.split(f"## {heading}\n")[1].split("\n## ")[0]
    return [row.split("|")[1:3] for row in section.splitlines() if row.startswith("| `")]


def test_the_examples_run():
    first_bot, *programs = re.findall(r"```python\n(.*?)```", GUIDE + REFERENCE, re.DOTALL)
    assert first_bot == FIRST_BOT.read_text()
    Path("my_bot.py").write_text(first_bot)
    for program in programs:
        subprocess.run([sys.executable, "-B", "-c", program], check=True)
    assert [check_replay(name)["ticks"] for name in ("hill.coil", "third.coil")] == [1800, 302]


def test_the_reference_lists_the_features_and_channels_in_order():
    observation, _ = Env().reset()
    listed = [
        (name, int(count.split()[0]))
        for names, count in table_after("Features")
        for name in re.findall(r"`(\w+)`", names)
    ]
    named = dataclasses.asdict(Features.of(np.arange(observation.size)))
    assert listed == [(name, places.size) for name, places in named.items()]
    assert np.hstack(list(named.values())).tolist() == list(range(observation.size))
    assert f"these {observation.size} numbers" in REFERENCE
    assert tuple(name.strip(" `") for name, _ in table_after("The picture")) == CHANNELS
