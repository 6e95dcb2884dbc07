#!/usr/bin/python3
"""Has the program of commit 214b87b write the fixtures in ./214b87b. README.md has the commands."""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import requests
import websocket

PROGRAM, POSTGRES_URL = sys.argv[1:]
HERE = Path(__file__).resolve().parent
OUTPUT = HERE / "214b87b"
BUILD_ID = 0x19df9292  # protocol::build_id() of that commit
PASSWORD = "correct horse ü"
JOIN_CODE = "Otter"
BANNED_ADDRESS = "127.0.0.9"
SKINS = {
    "Zoë O'Neil": {"head": 3, "body": [0, 239, 240, 255, 7, 8, 9, 10], "trail": "confetti"},
    "ثعبان": {"head": 255, "body": [120], "trail": "ice"},
    '🐍 <b>"=1+1",\\': {"head": 60, "body": [61, 62]},
    "Cheat": {"head": 1, "body": [2]},
    "Loud": {"head": 4, "body": [5]},
}
EDITS = {
    "access.join_code": JOIN_CODE,
    "notices.rules": "Be kind.\n\t\"Don't\" cheat \\ 蛇",
    "blocked_words": "turnip, parsnip*",
    "room.seats": "77",
    "arena.tightening": "0.25",
    "arena.world_shape": "rectangle",
}


def coil(database, *arguments, stdin=""):
    subprocess.run([PROGRAM, *arguments, *database], input=stdin, text=True, check=True)


@contextmanager
def serve(database):
    """Yields the server's process and its address."""
    command = [PROGRAM, "serve", "--port", "0", "--set", "room.bots=0", *database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stdout if "http://" in line)
            yield server, re.search(r"127\.0\.0\.1:\d+", line)[0]
        finally:
            server.terminate()


class Browser(requests.Session):
    def __init__(self, host):
        super().__init__()
        self.host = host
        self.trust_env = False

    def api(self, method, path, body=None):
        reply = self.request(method, f"http://{self.host}/api/{path}", json=body, timeout=60)
        assert reply.ok, (method, path, reply.text)
        return reply.json()

    def play_one_game(self):
        games = self.api("GET", "me")["record"]["games"]
        seat = self.api("POST", "join", {})
        socket = websocket.create_connection(f"ws://{self.host}/{seat['socket']}", timeout=60)
        # The messages Hello, Sit and Leave. Each starts with a tag of 4 bits.
        socket.send_binary((1 | BUILD_ID << 4).to_bytes(5, "little"))
        token = seat["token"].encode()
        length = len(token) + 8  # as an Exp-Golomb code of order 3
        width = length.bit_length() - 1
        code, code_bits = 1 << width - 3 | (length - (1 << width)) << width - 2, 2 * width - 2
        sit = 2 | code << 4 | int.from_bytes(token, "little") << 4 + code_bits
        socket.send_binary(sit.to_bytes(len(token) + (4 + code_bits + 7) // 8, "little"))
        for _ in range(40):
            socket.recv()
        socket.send_binary(bytes([8]))
        while self.api("GET", "me")["record"]["games"] == games:
            time.sleep(0.1)
        socket.close()


def fill(database, host):
    """Puts rows in every table. Returns the browsers and the recovery codes, by name."""
    coil(database, "user", "add", "Root", "--admin", "--password-stdin", stdin=PASSWORD)
    coil(database, "import", HERE.parent / "cli/accounts.json")
    browsers = {name: Browser(host) for name in ["Root", "muted guest", "banned guest", *SKINS]}
    root = browsers["Root"]
    root.api("POST", "login", {"name": "Root", "password": PASSWORD})
    accounts = {
        name: browsers[name].api(
            "POST", "accounts", {"name": name, "password": PASSWORD, "skin": skin}
        )
        for name, skin in SKINS.items()
    }
    browsers["ثعبان"].api("PATCH", "me", {"hides_status": True})

    # Ten games give a rank by kills per death. Sizes over 1024 fill more than one score bucket.
    for name, mass, games in zip(SKINS, [40, 1500, 40, 3000, 20], [10, 1, 1, 1, 1]):
        root.api("PATCH", "admin/settings", {"arena.start_mass": str(mass)})
        for _ in range(games):
            browsers[name].play_one_game()

    senders = {}
    for name in ["muted guest", "banned guest", "Loud", "Zoë O'Neil"]:
        room = browsers[name].api("POST", "join", {"name": name})["room"]
        message = browsers[name].api("POST", "chat", {"room": room, "text": f"<i>{name}</i> 蛇"})
        senders[name] = message["sender"]
    for name in ["muted guest", "Loud"]:
        report = {"sender": senders[name], "room": room, "reason": "It's 'rude'"}
        browsers["Zoë O'Neil"].api("POST", "reports", report)
    for sanction in [
        {"kind": "mute", "person": senders["muted guest"], "reason": "Spam", "minutes": 600},
        {"kind": "mute", "person": senders["Loud"], "reason": "Shouting"},
        {"kind": "ban", "person": senders["banned guest"], "reason": "Insults"},
        {"kind": "ban", "address": BANNED_ADDRESS, "reason": "Flooding", "minutes": 600},
    ]:
        root.api("POST", "admin/sanctions", sanction)
    root.api("PUT", f"admin/users/{accounts['Cheat']['id']}/suspension", {"reason": "Cheating"})
    imported = root.api("GET", "admin/users?search=Cy")["rows"][0]
    root.api("DELETE", f"admin/users/{imported['id']}")
    return browsers, {name: account["recovery_code"] for name, account in accounts.items()}


def record_answers(browsers):
    """The answers to the requests that show stored data."""
    boards = [
        f"leaderboard?period={period}&by={measure}"
        for period in ["today", "week", "all"]
        for measure in ["size", "kd"]
    ]
    profiles = [f"profile?name={quote(name)}" for name in [*SKINS, "Ada", "蛇"] if name != "Cheat"]
    lists = [f"admin/{name}" for name in ["users", "sanctions", "reports", "audit"]]
    asked = [("Root", path) for path in ["me", "players", *profiles, *lists]]
    asked += [("Zoë O'Neil", path) for path in boards]
    asked += [(name, "me/export") for name in SKINS if name != "Cheat"]
    return [
        {"browser": name, "target": f"/api/{path}", "body": browsers[name].api("GET", path)}
        for name, path in asked
    ]


def write(folder, database, save):
    folder.mkdir(parents=True)
    with serve(database) as (_, host):
        browsers, recovery_codes = fill(database, host)
    # The last writes come after a restart and before a crash, so they are only in SQLite's log.
    with serve(database) as (server, host):
        browsers["Root"].host = host
        browsers["Root"].api("PATCH", "admin/settings", EDITS)
        for browser in browsers.values():
            browser.host = host
            browser.api("POST", "join-code", {"code": JOIN_CODE})
        manifest = {
            "written_at": int(time.time()),
            "password": PASSWORD,
            "recovery_codes": recovery_codes,
            "edits": EDITS,
            "cookies": {name: browser.cookies.get_dict() for name, browser in browsers.items()},
            "answers": record_answers(browsers),
        }
        text = json.dumps(manifest, ensure_ascii=False, indent=1)
        (folder / "manifest.json").write_text(text + "\n")
        save(folder)
        server.kill()


def save_backup(folder):
    coil(["--data", data], "backup", folder / "backup.db")


def save_dump(folder):
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", POSTGRES_URL]
    dump = subprocess.check_output(command, text=True)
    # Only psql understands these two commands.
    (folder / "dump.sql").write_text(re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump))


os.environ["TZ"] = "UTC"
shutil.rmtree(OUTPUT, ignore_errors=True)
with tempfile.TemporaryDirectory() as data:
    write(OUTPUT / "sqlite", ["--data", data], save_backup)
    shutil.copytree(data, OUTPUT / "sqlite/data")
write(OUTPUT / "postgres", ["--set", f"database_url={POSTGRES_URL}"], save_dump)
