"""Plays a bot on a server. The C++ client does the protocol, and this carries its packets."""

import contextlib
import dataclasses
import functools
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from coil_arena import _native
from coil_arena.bot import Bot
from coil_arena.observations import observation_space
from coil_arena.server import TIMEOUT_SECONDS, PlayError, Seat, Server, UnreachableError

log = logging.getLogger("coil_arena")

POLL_SECONDS = 0.008
SILENCE_SECONDS = 5
RETRY_SECONDS = 1
GIVE_UP_SECONDS = 60

# By the key in the close frame. Any other reason ends the game.
RECONNECTS_AFTER = {"", "stopping", "moved", "timed_out", "unknown_seat"}
EXPLANATIONS = {
    "outdated": "this package and the server are of different releases; install the server's",
    "no_bots": "the room no longer takes bots",
    "kicked": "a host of the room has removed the bot",
    "declined": "a host of the room has not let the bot in",
    "closed": "the room was closed",
}
WAITS = {"approval": "for a host to let the bot in", "next_round": "for the next round"}


class Link:
    """Keeps a client connected. It has a thread of its own, so a slow bot keeps its seat."""

    def __init__(self, client: _native.Client, server: Server, name: str, mode: str) -> None:
        self._client = client
        self._server = server
        self._join = functools.partial(server.join, name, mode)
        self._seat = self._join()
        self._heard_at = time.monotonic()
        self.leaving = threading.Event()
        log.info("Joined room %s as %s.", self._seat.room, self._seat.name)

    def run(self) -> None:
        """Returns once the bot has left, and raises PlayError if the server ends its game."""
        reason = self._connect()
        while not self.leaving.is_set():
            if reason not in RECONNECTS_AFTER:
                raise PlayError(EXPLANATIONS.get(reason, f"the server ended the game ({reason})"))
            if time.monotonic() - self._heard_at > GIVE_UP_SECONDS:
                raise PlayError(f"the server was not back within {GIVE_UP_SECONDS} seconds")
            log.info("The link is down. Trying again.")
            if self.leaving.wait(RETRY_SECONDS):
                return
            with contextlib.suppress(UnreachableError):
                self._seat = self._find_seat(lost=reason == "unknown_seat")
                reason = self._connect()

    def _find_seat(self, lost: bool) -> Seat:
        if not lost:
            try:
                return dataclasses.replace(self._seat, socket=self._server.find_socket(self._seat))
            except UnreachableError:
                raise
            except PlayError as error:
                log.info("Asking for a new seat: %s", error)
        return self._join()

    def _connect(self) -> str:
        """Plays on one connection, and returns why it ended."""
        try:
            with connect(
                self._seat.socket,
                compression=None,
                max_size=None,
                open_timeout=TIMEOUT_SECONDS,
                close_timeout=1,
            ) as socket:
                self._client.open(self._seat.token)
                self._exchange(socket)
        except ConnectionClosed as closed:
            return closed.rcvd.reason if closed.rcvd else ""
        except (OSError, WebSocketException) as error:
            log.info("Cannot connect: %s", error)
        return ""

    def _exchange(self, socket: ClientConnection) -> None:
        opened_at = time.monotonic()
        while time.monotonic() - max(self._heard_at, opened_at) < SILENCE_SECONDS:
            leaves = self.leaving.is_set()
            if leaves:
                self._client.leave()
            for packet in self._client.take_packets():
                socket.send(packet)
            if leaves:
                return
            try:
                frame = socket.recv(POLL_SECONDS)
            except TimeoutError:
                continue
            self._heard_at = time.monotonic()
            if not isinstance(frame, bytes) or not self._client.receive(frame):
                raise PlayError("the server sent something that this package cannot read")


def play(bot: Bot, server: Server, name: str, mode: str) -> None:
    """Plays until the bot raises, the server ends the game, or the user interrupts it."""
    client = _native.Client(bot.form)
    link = Link(client, server, name, mode)
    space = observation_space(bot.form)
    waits_for = ""
    with ThreadPoolExecutor(1) as pool:
        connection = pool.submit(link.run)
        try:
            while not connection.done():
                next_step = time.monotonic() + _native.STEP_SECONDS
                observation = np.empty(space.shape, space.dtype)
                if client.observe(observation):
                    client.act(*bot.act(observation).tolist())
                for cause, mass, kills, seconds in client.take_deaths():
                    log.info(
                        "Died (%s) after %d s: mass %d, kills %d.", cause, seconds, mass, kills
                    )
                if waits_for != (waits_for := client.waits_for()) and waits_for in WAITS:
                    log.info("Waiting %s.", WAITS[waits_for])
                wait([connection], max(next_step - time.monotonic(), 0))
            connection.result()
        finally:
            link.leaving.set()
