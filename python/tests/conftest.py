"""A real server on loopback, and the commands as users run them."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
COIL = ROOT / os.environ.get("SERVER_UNDER_TEST", "build/coil")
FIRST_BOT = ROOT / "python/examples/first_bot.py"


def eventually(check):
    deadline = time.monotonic() + 60
    while not (found := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return found


def command(module, *arguments):
    return [sys.executable, "-B", "-m", f"coil_arena.{module}", *map(str, arguments)]


def run(module, *arguments):
    return subprocess.run(
        command(module, *arguments), capture_output=True, text=True, timeout=120, check=False
    )


def check_replay(path):
    return json.loads(subprocess.check_output([COIL, "replay", "check", path, "--json"]))


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Server:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.process = None
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def start(self, **settings):
        # Long waits, so that a busy machine changes no outcome.
        settings = {"ROOM_GRACE_SECONDS": 60, **settings}
        self.process = subprocess.Popen(
            [COIL, "serve", "--port", str(self.port), "--data", "data"],
            env=os.environ | {f"COIL_{key}": str(value) for key, value in settings.items()},
        )
        eventually(lambda: self.process.poll() is None and self.ask("GET", "api/rooms"))
        return self

    def stop(self):
        self.process.terminate()
        assert self.process.wait(60) == 0

    def ask(self, method, path, body=None, headers=None):
        """The JSON of any answer, or None if there is no server."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers or {}, method=method)
        try:
            with self.opener.open(request) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            with refusal:
                return json.load(refusal)
        except OSError:
            return None

    def create_room(self, **plan):
        return Room(self, self.ask("POST", "api/rooms", {"allow_bots": True, "bots": 0, **plan}))


class Room:
    def __init__(self, server, created):
        self.server = server
        self.code = created["room"]
        self.owner_key = created["owner_key"]
        self.link = f"{server.url}?room={self.code}"

    def as_owner(self, method, part="", body=None):
        path = f"api/rooms/{self.code}{part}"
        return self.server.ask(method, path, body, {"Coil-Key": self.owner_key})

    def members(self):
        return self.as_owner("GET", "/state")["members"]

    def join(self, **fields):
        body = {"name": "Robo", "bot": True, "room": self.code, **fields}
        return self.server.ask("POST", "api/join", body)


@pytest.fixture
def server():
    made = Server()
    yield made
    if made.process is not None:
        made.stop()
