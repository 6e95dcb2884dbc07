"""The options and tables that the commands share."""

import argparse
import contextlib
import json
import sys
from collections.abc import Iterator, Sequence

from coil_arena.game import LEVELS, MODES, PRESETS, Game, RuleValue


def _rule(text: str) -> tuple[str, RuleValue]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    with contextlib.suppress(json.JSONDecodeError):
        if isinstance(parsed := json.loads(value.lower()), bool | int | float):
            return key.strip(), parsed
    return key.strip(), value.strip()


def add_game_options(parser: argparse.ArgumentParser, title: str, bots: int) -> None:
    usual = Game()
    group = parser.add_argument_group(title)
    group.add_argument("--mode", choices=MODES, default=usual.mode)
    group.add_argument("--teams", type=int, help="2 to 4, in a mode that has teams")
    group.add_argument("--seconds", type=int, default=usual.seconds, help="of a round")
    group.add_argument("--bots", type=int, default=bots, help="built-in opponents")
    group.add_argument("--level", choices=[*LEVELS, "mixed"], default=usual.level, help="theirs")
    group.add_argument("--preset", choices=PRESETS, default=usual.preset)
    group.add_argument("--rule", type=_rule, action="append", default=[], metavar="KEY=VALUE")
    group.add_argument("--seed", type=int, default=1, help="of the first match")


def game_of(options: argparse.Namespace) -> Game:
    return Game(
        mode=options.mode,
        teams=options.teams,
        seconds=options.seconds,
        bots=options.bots,
        level=options.level,
        preset=options.preset,
        rules=dict(options.rule),
    )


@contextlib.contextmanager
def exit_on(*errors: type[BaseException]) -> Iterator[None]:
    """Ends the command with the error's message, and no traceback."""
    try:
        yield
    except errors as error:
        sys.exit(f"error: {error}")


def print_table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """The first column is aligned to the left, and the others to the right."""
    lines = [list(heads), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        print(first.ljust(widths[0]), *map(str.rjust, rest, widths[1:]), sep="  ")
