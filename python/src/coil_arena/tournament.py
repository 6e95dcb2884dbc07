"""Plays seeded matches with all the bots in each, and rates them."""

import argparse
import contextlib
import dataclasses
import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from coil_arena import cli
from coil_arena.bot import BotError
from coil_arena.bot_process import BotProcess
from coil_arena.game import LEVELS, Game, checked_count
from coil_arena.matches import Matches, Result
from coil_arena.ratings import rate

MAX_ENTRANTS = 64
MAX_MATCHES = 10_000
REPLAYS = 3
FORFEIT_PLACE = 1_000_000


@dataclass
class Entrant:
    name: str
    source: str
    """A file, or the level of a built-in bot."""
    process: BotProcess | None
    results: list[Result] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)
    cannot_load: BotError | None = None
    best_match: Matches | None = None

    def load(self, seed: int) -> str:
        """A file that has failed to load is not tried again, as that may have taken a minute."""
        assert self.process is not None
        if self.cannot_load is None:
            try:
                return self.process.load(seed)
            except BotError as error:
                self.cannot_load = error
        raise self.cannot_load

    def add(self, result: Result, match: Matches) -> None:
        def rank(one: Result) -> tuple[int, ...]:
            return one.place, -one.points, -one.kills, -one.best_mass

        if all(rank(result) < rank(earlier) for earlier in self.results):
            self.best_match = match
        self.results.append(result)


def make_entrants(sources: Sequence[str]) -> list[Entrant]:
    """The files come first, as agents come before built-in bots in a match."""
    checked_count("the number of bots", len(sources), 2, MAX_ENTRANTS)
    entrants: list[Entrant] = []
    uses: Counter[str] = Counter()
    for source in sorted(sources, key=lambda one: one in LEVELS):
        path = Path(source)
        if source not in LEVELS and not path.is_file():
            raise ValueError(f"{source} is neither a file nor one of {', '.join(LEVELS)}")
        uses[path.stem] += 1
        name = path.stem if uses[path.stem] == 1 else f"{path.stem} ({uses[path.stem]})"
        entrants.append(Entrant(name, source, None if source in LEVELS else BotProcess(path)))
    return entrants


def play_match(entrants: Sequence[Entrant], game: Game, seed: int, timeout: float) -> None:
    agents = {row: one.process for row, one in enumerate(entrants) if one.process is not None}
    levels = [one.source for one in entrants[len(agents) :]] + game.bot_levels()
    names = [entrants[row].name for row in agents]
    match = Matches(dataclasses.replace(game, bots=len(levels), level=levels or "mixed"), names)
    features, _ = match.reset([seed])
    playing = dict(agents)

    def forfeit(row: int, error: BotError) -> None:
        if not entrants[row].faults[str(error)]:
            print(f"{entrants[row].name} loses match {seed}: {error}", file=sys.stderr)
        entrants[row].faults[str(error)] += 1
        match.forfeit(row)
        del playing[row]

    wants_picture = set()
    for row in agents:
        try:
            if entrants[row].load(seed) == "picture":
                wants_picture.add(row)
        except BotError as error:
            forfeit(row, error)

    actions = np.zeros((len(agents), 2), np.float32)
    while not match.is_over():
        for row, process in playing.items():
            process.ask(match.picture(row) if row in wants_picture else features[row])
        for row, process in list(playing.items()):
            try:
                actions[row] = process.answer(timeout)
            except BotError as error:
                forfeit(row, error)
        features, *_ = match.step(actions)

    for row, (entrant, result) in enumerate(zip(entrants, match.results(), strict=False)):
        has_forfeited = row in agents and row not in playing
        entrant.add(result._replace(place=FORFEIT_PLACE) if has_forfeited else result, match)


def standings(entrants: Sequence[Entrant], replays: Path) -> list[dict[str, Any]]:
    """Best first. It saves the best match of each of the first few."""
    places = np.array([[result.place for result in one.results] for one in entrants]).T
    wins = (places == places.min(axis=1, keepdims=True)) & (places != FORFEIT_PLACE)
    rows: list[dict[str, Any]] = []
    for column, rating in sorted(enumerate(rate(places)), key=lambda pair: -pair[1].value):
        entrant = entrants[column]
        replay = None
        if len(rows) < REPLAYS and entrant.best_match is not None:
            replay = replays / f"{entrant.name}-{entrant.best_match.seed()}.coil"
            entrant.best_match.save_replay(replay, follow=column)
        rows.append(
            {
                "name": entrant.name,
                "rating": round(rating.value),
                "low": round(rating.low),
                "high": round(rating.high),
                "wins": int(wins[:, column].sum()),
                "kills": sum(result.kills for result in entrant.results),
                "deaths": sum(result.deaths for result in entrant.results),
                "mean_mass": round(np.mean([result.mean_mass for result in entrant.results])),
                "forfeits": entrant.faults.total(),
                "faults": dict(entrant.faults),
                "replay": replay and str(replay),
            }
        )
    return rows


def print_standings(rows: Sequence[dict[str, Any]]) -> None:
    counts = ["wins", "kills", "deaths", "mean_mass", "forfeits"]
    cli.print_table(
        ["bot", "rating", "95% range", *(key.replace("_", " ") for key in counts)],
        [
            [row["name"], row["rating"], f"{row['low']} to {row['high']}", *map(row.get, counts)]
            for row in rows
        ],
    )
    print("\nThe best replays. To watch one, press Replays on any Coil site.")
    for row in rows:
        if row["replay"]:
            print(" ", row["replay"])


def main() -> None:
    parser = argparse.ArgumentParser("python -m coil_arena.tournament", description=__doc__)
    parser.add_argument(
        "entrants", nargs="+", metavar="BOT", help="a file, or easy, medium or hard"
    )
    parser.add_argument("--matches", type=int, default=30)
    parser.add_argument("--timeout", type=float, default=1, help="seconds for each answer")
    parser.add_argument("--replays", type=Path, default=Path("replays"), help="a folder for them")
    parser.add_argument("--json", action="store_true")
    cli.add_game_options(parser, "each match", bots=6)
    options = parser.parse_args()

    with cli.exit_on(ValueError, OSError), contextlib.ExitStack() as processes:
        count = checked_count("--matches", options.matches, 1, MAX_MATCHES)
        if not 0 < options.timeout <= 3600:
            raise ValueError("--timeout must be above 0, and at most 3600")
        entrants = make_entrants(options.entrants)
        options.replays.mkdir(parents=True, exist_ok=True)
        for entrant in entrants:
            if entrant.process is not None:
                processes.callback(entrant.process.stop)
        for number in range(count):
            if sys.stderr.isatty():
                print(f"Match {number + 1} of {count}", end="\r", file=sys.stderr)
            play_match(entrants, cli.game_of(options), options.seed + number, options.timeout)
        rows = standings(entrants, options.replays)
    if options.json:
        print(json.dumps({"matches": count, "standings": rows}))
    else:
        print_standings(rows)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
