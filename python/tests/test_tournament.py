"""The commands that play local matches, and the ratings."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import FIRST_BOT, check_replay, command, run

from coil_arena.ratings import rate

BOTS = {
    "thrower": "def act(seen):\n    return 1 / 0\n",
    "hanger": "def act(seen):\n    while True:\n        pass\n",
    "crasher": "import os\ndef act(seen):\n    os._exit(1)\n",
    "quitter": "import sys\nsys.exit()\n",
    "nan": "def act(seen):\n    return float('nan'), 0\n",
    "empty": "",
    "painter": "OBSERVATION = 'picture'\n"
    "def act(seen):\n    assert seen.shape == (6, 48, 48)\n    print('hi')\n    return 0.1, 0\n",
    "dice": "import random\ndef act(seen):\n    return random.uniform(-1, 1), False\n",
}


@pytest.fixture(autouse=True)
def bot_files(in_own_folder):
    for name, source in BOTS.items():
        Path(f"{name}.py").write_text(source)


def standings(*arguments):
    done = run("tournament", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return {row["name"]: row for row in json.loads(done.stdout)["standings"]}


def test_a_bot_that_fails_loses_and_the_rest_go_on():
    failing = {
        "thrower": "raised ZeroDivisionError('division by zero') in line 2",
        "hanger": "took over 2 s",
        "crasher": "ended its process",
        "quitter": "raised SystemExit() in line 2",
        "nan": "act() must return two finite numbers, (turn, boost), not (nan, 0)",
        "empty": "empty.py has no function act(observation)",
    }
    files = [f"{name}.py" for name in [*failing, "painter"]]
    rows = standings("easy", FIRST_BOT, *files, "--matches=2", "--seconds=5", "--timeout=2")
    assert set(list(rows)[:3]) == {"first_bot", "painter", "easy"}
    for name, row in rows.items():
        assert row["faults"] == ({failing[name]: 2} if name in failing else {})
        assert (row["replay"] is None) == (name in failing)
    assert check_replay(rows["first_bot"]["replay"])["ticks"] == 150


def test_a_hung_bot_ends_with_its_tournament():
    Path("spinner.py").write_text(
        "def act(seen):\n    print('spinning', flush=True)\n    while True: pass"
    )
    arguments = command("tournament", "spinner.py", "easy", "--timeout=600")
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as tournament:
        assert tournament.stderr.readline() == "spinning\n"
        tournament.kill()
        # The bot holds the pipe open for as long as it runs.
        tournament.communicate(timeout=60)


def test_a_tournament_can_be_repeated_and_tells_strong_from_weak():
    arguments = ["dice.py", "dice.py", "hard", "--mode=hill", "--matches=8", "--seconds=20"]
    rows = standings(*arguments)
    assert rows == standings(*arguments)
    assert rows["hard"]["low"] > max(rows["dice"]["high"], rows["dice (2)"]["high"])


def test_built_in_bots_can_play_among_themselves():
    done = run("tournament", "easy", "hard", "--mode=royale", "--matches=3")
    assert done.returncode == 0, done.stderr
    assert "95% range" in done.stdout
    assert len(list(Path("replays").glob("*.coil"))) == 2


def test_ratings_find_known_strengths_and_their_ranges_are_honest():
    random = np.random.default_rng(1)
    true = np.array([1200, 1000, 950, 850])
    inside = []
    for _ in range(40):
        # With Gumbel noise, pairs finish as the Bradley-Terry model says.
        places = -(true * np.log(10) / 400 + random.gumbel(size=(30, 4)))
        inside += [r.low <= t <= r.high for r, t in zip(rate(places), true, strict=True)]
    assert 0.9 <= np.mean(inside) < 1
    places = -(true * np.log(10) / 400 + random.gumbel(size=(5000, 4)))
    assert [rating.value for rating in rate(places)] == pytest.approx(true, abs=10)


def test_one_win_proves_nothing_and_a_tie_is_level():
    winner, loser = rate([[1, 2]])
    assert loser.value < 1000 < winner.value
    assert winner.low < loser.high
    assert [rating.value for rating in rate([[1, 1]] * 5)] == pytest.approx([1000, 1000])


def test_a_local_match_takes_a_file_as_windows_saves_it():
    source = FIRST_BOT.read_text().replace("\n", "\r\n")
    Path("Mön bot.py").write_bytes(source.encode("utf-8-sig"))
    done = run("play", "Mön bot.py", "--seconds=5", "--rule", "power_ups=True", "--bots=1")
    assert done.returncode == 0, done.stderr
    assert {line[:7] for line in done.stdout.splitlines()[1:3]} == {"Mön bot", "easy 1 "}
    assert check_replay("Mön bot.coil")["ticks"] == 150


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "missing.py"], "there is no file missing.py"),
        (["play", "nan.py"], "two finite numbers"),
        (["play", "dice.py", "--rule", "speed=3"], "no rule 'speed'"),
        (["play", "dice.py", "--url", "localhost:1"], "is not a link"),
        (["play", "dice.py", "--url", "http://[::1/"], "is not a link"),
        (["tournament", "dice.py"], "the number of bots must be from 2 to 64"),
        (["tournament", "dice.py", "hardest"], "hardest is neither a file nor"),
    ],
)
def test_a_command_names_what_is_wrong(arguments, cause):
    done = run(*arguments)
    assert done.returncode == 1
    assert done.stderr.startswith("error: ")
    assert cause in done.stderr
