"""Plays a bot: one local match against the built-in bots, or on a server until Ctrl+C."""

import argparse
import contextlib
import logging
import signal
from pathlib import Path

from coil_arena import cli, remote
from coil_arena.bot import Bot, BotError
from coil_arena.game import Game
from coil_arena.matches import Matches
from coil_arena.server import PlayError, Server


def play_locally(bot: Bot, name: str, game: Game, seed: int, replay: Path) -> None:
    with cli.exit_on(ValueError):
        matches = Matches(game, [name], observation=bot.form)
        observations, _ = matches.reset([seed])
    while not matches.is_over():
        observations, *_ = matches.step(bot.act_if_alive(observations[0]))
    ranked = sorted(matches.results(), key=lambda result: result.place)
    cli.print_table(
        ["player", "place", "points", "kills", "deaths", "best mass", "mean mass"],
        [
            [r.name, r.place, r.points, r.kills, r.deaths, r.best_mass, round(r.mean_mass)]
            for r in ranked
        ],
    )
    with cli.exit_on(OSError, ValueError):
        matches.save_replay(replay)
    print(f"\nTo watch it, press Replays on any Coil site, and open {replay}.")


def main() -> None:
    parser = argparse.ArgumentParser("python -m coil_arena.play", description=__doc__)
    parser.add_argument("bot", type=Path, help="a file with a function act(observation)")
    parser.add_argument("--name", help="by default, the file's name")
    online = parser.add_argument_group("on a server")
    online.add_argument("--url", help="an invite link, or a server's address for a public room")
    online.add_argument("--join-code", help="for a server that asks for one")
    cli.add_game_options(parser, "in a local match", Game().bots)
    parser.add_argument("--replay", type=Path, help="where a local match is saved; BOT.coil")
    options = parser.parse_args()
    name = options.name or options.bot.stem[:24]

    logging.basicConfig(format="%(message)s")
    remote.log.setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with cli.exit_on(BotError, PlayError), contextlib.suppress(KeyboardInterrupt):
        if options.url is None:
            replay = options.replay or Path(f"{options.bot.stem}.coil")
            bot = Bot.load(options.bot, options.seed)
            play_locally(bot, name, cli.game_of(options), options.seed, replay)
        else:
            server = Server(options.url, options.join_code)
            remote.play(Bot.load(options.bot), server, name, options.mode)


if __name__ == "__main__":
    main()
