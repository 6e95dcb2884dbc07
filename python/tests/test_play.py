"""`python -m coil_arena.play` on a real server."""

import signal
import subprocess
from pathlib import Path

import pytest
from conftest import FIRST_BOT, command, eventually, run


@pytest.fixture
def start_bot():
    started = []

    def start(*arguments):
        # A shell's background job ignores SIGINT, and so would a bot that it starts.
        words = ["env", "--default-signal=INT", *command("play", *arguments)]
        started.append(subprocess.Popen(words, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for bot in started:
        bot.kill()
        bot.communicate()


def playing(room):
    return [member for member in room.members() if member["alive"] and member["connected"]]


def test_the_first_bot_eats_outlasts_a_restart_and_leaves_on_ctrl_c(server, start_bot):
    server.start(ACCESS_JOIN_CODE="sesame").ask("POST", "api/join-code", {"code": "sesame"})
    room = server.create_room()
    bot = start_bot(FIRST_BOT, "--url", room.link, "--join-code", "sesame")
    [member] = eventually(lambda: playing(room))
    assert (member["name"], member["bot"], member["role"]) == ("first_bot", True, "member")
    room.as_owner("POST", "/round", {"action": "start", "seconds": 600})
    eventually(lambda: room.members()[0]["best_size"] > 25)

    server.stop()
    server.start(ACCESS_JOIN_CODE="sesame")
    [back] = eventually(lambda: playing(room))
    assert back["member"] == member["member"]
    eventually(lambda: room.members()[0]["best_size"] > back["best_size"])

    bot.send_signal(signal.SIGINT)
    assert bot.wait(60) == 0
    assert room.members() == []


def test_a_bot_that_never_answers_keeps_its_seat_and_plays_again(server, start_bot):
    Path("stuck.py").write_text("def act(seen):\n    while True:\n        pass\n")
    room = server.start(ROOM_GRACE_SECONDS=1).create_room(
        rules={"world_area_min": 2, "speed_small": 400}
    )
    bot = start_bot("stuck.py", "--url", room.link)
    [member] = eventually(lambda: playing(room))
    for _ in range(2):
        eventually(lambda: not playing(room))
        assert eventually(lambda: playing(room))[0]["member"] == member["member"]
    assert bot.poll() is None


def test_a_bot_waits_for_approval_and_is_told_when_bots_are_turned_off(server, start_bot):
    Path("painter.py").write_text(
        "OBSERVATION = 'picture'\nact = lambda seen: (seen[2, 24, 24] / 255, 0)"
    )
    room = server.start().create_room(approval=True)
    bot = start_bot("painter.py", "--url", room.link, "--name", "=Páint <b>")
    assert "as =Páint <b>." in bot.stderr.readline()
    assert "Waiting for a host" in bot.stderr.readline()
    room.as_owner("POST", "/members", {"action": "admit", "member": room.members()[0]["member"]})
    eventually(lambda: playing(room))
    room.as_owner("PATCH", "", {"allow_bots": False})
    assert bot.wait(60) == 1
    assert bot.stderr.read().endswith("error: the room no longer takes bots\n")


def test_a_bot_that_raises_shows_where_and_gives_up_its_seat(server):
    Path("thrower.py").write_text("def act(seen):\n    return 1 / 0\n")
    room = server.start().create_room()
    done = run("play", "thrower.py", "--url", room.link)
    assert done.returncode == 1
    assert 'thrower.py", line 2' in done.stderr
    assert room.members() == []


def test_a_refusal_is_passed_on_in_the_servers_words(server):
    def error_at(link):
        done = run("play", FIRST_BOT, "--url", link)
        assert done.returncode == 1
        return done.stderr

    assert "cannot reach" in error_at(server.url)
    room = server.start().create_room(allow_bots=False)
    assert "This room takes no bots" in error_at(room.link)
    assert "public rooms take no bots" in error_at(server.url)
    assert "room_not_found" in error_at(server.url + "?room=nowhere")
