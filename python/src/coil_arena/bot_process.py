"""Runs a bot in a process of its own, so that a crash or an endless loop harms no other."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from coil_arena.bot import Bot, BotError
from coil_arena.observations import Floats, Observation

LOAD_SECONDS = 60


def _describe(error: BaseException, path: Path) -> str:
    if isinstance(error, BotError):
        return str(error)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    place = f" in line {frames[-1].lineno}" if frames else ""
    return f"raised {error!r:.200}{place}"


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve(path: Path, pipe: Connection) -> None:
    """Answers a seed with the form of observation, and an observation with an action."""
    # What the bot prints must not mix with the results, and the parent handles Ctrl+C.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            request = pipe.recv()
            if isinstance(request, int):
                bot = Bot.load(path, request)
                pipe.send(bot.form)
            else:
                pipe.send(bot.act_if_alive(request).tolist())
    except BaseException as error:  # noqa: BLE001 - a bot may even call sys.exit()
        pipe.send(BotError(_describe(error, path)))


class BotProcess:
    """Every call raises BotError if the bot fails. The next load() then starts a new process."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._running: tuple[BaseProcess, Connection] | None = None
        self._asked_at = 0.0

    def load(self, seed: int) -> str:
        """Runs the file afresh, and returns the form of observation that it wants."""
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(self._path, theirs))
            process.start()
            theirs.close()
            self._running = process, ours
        self._send(seed)
        return str(self._receive(LOAD_SECONDS))

    def ask(self, observation: Observation) -> None:
        self._send(observation)

    def answer(self, seconds: float) -> Floats:
        """The seconds count from ask(), however long the caller has waited for other bots."""
        action: Floats = self._receive(seconds)
        return action

    def stop(self) -> None:
        if self._running is not None:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            pipe.close()

    def _send(self, request: int | Observation) -> None:
        assert self._running is not None
        self._asked_at = time.monotonic()
        # If the process has ended, _receive() says so.
        with contextlib.suppress(OSError):
            self._running[1].send(request)

    def _receive(self, seconds: float) -> Any:
        assert self._running is not None
        pipe = self._running[1]
        left = max(self._asked_at + seconds - time.monotonic(), 0)
        try:
            answer = pipe.recv() if pipe.poll(left) else BotError(f"took over {seconds:g} s")
        except (EOFError, OSError):
            answer = BotError("ended its process")
        if isinstance(answer, BotError):
            self.stop()
            raise answer
        return answer
