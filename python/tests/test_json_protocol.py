"""The server's JSON protocol: its features, its pace and its refusals."""

import dataclasses
import json

import numpy as np
import pytest
from conftest import eventually
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from coil_arena import Env, Features


def open_socket(server, seat, protocol="coil-bot.v1"):
    url = f"ws://127.0.0.1:{server.port}/{seat['socket']}"
    return connect(url, subprotocols=[protocol], compression=None)


def next_of(socket, kind):
    while (message := json.loads(socket.recv(60)))["type"] != kind:
        pass
    return message


def sit(socket, seat):
    socket.send(json.dumps({"token": seat["token"]}))
    return next_of(socket, "observation")


def ending_of(socket):
    """The last message, and the close code."""
    last = None
    try:
        while True:
            last = json.loads(socket.recv(60))
    except ConnectionClosed as closed:
        return last, closed.rcvd.code


def test_observations_are_pythons_features_at_the_pace_of_the_answers(server):
    room = server.start().create_room()
    seat = room.join()
    with open_socket(server, seat) as socket:
        assert socket.subprotocol == "coil-bot.v1"
        seen = [sit(socket, seat)]
        local = dataclasses.asdict(Features.of(Env().reset()[0]))
        assert [(name, np.shape(value)) for name, value in seen[0]["features"].items()] == [
            (name, value.shape) for name, value in local.items()
        ]
        with pytest.raises(TimeoutError):
            socket.recv(0.5)
        for _ in range(10):
            # A second answer earns no second observation.
            socket.send('{"turn": 0.5}')
            socket.send('{"turn": 1, "boost": true, "note": "ignored"}')
            seen.append(next_of(socket, "observation"))
    assert min(np.diff([one["tick"] for one in seen])) >= 3
    eventually(lambda: room.members() == [])


def test_a_bot_dies_plays_again_and_keeps_its_seat_over_a_restart(server):
    room = server.start().create_room(rules={"world_area_min": 2, "speed_small": 400})
    seat = room.join()
    with open_socket(server, seat) as socket:
        sit(socket, seat)
        assert next_of(socket, "death")["cause"] == "border"
        socket.send('{"turn": 0}')
        assert next_of(socket, "observation")["features"]["shielded"] == 1
        server.stop()
        assert ending_of(socket)[1] == 4007
    server.start()
    with open_socket(server, seat) as socket:
        assert sit(socket, seat)["features"]["alive"] == 1
        assert [member["bot"] for member in room.members()] == [True]


def test_a_bad_message_is_named_and_closes_only_its_socket(server):
    room = server.start().create_room(seats=20, rules={"world_area_min": 40})
    for message, cause in [
        ("left", "must be a JSON object"),
        ("[" * 1000, "must be a JSON object"),
        ('{"turn": NaN}', "must be a JSON object"),
        ('{"turn": "left"}', "turn must be a number"),
        ('{"boost": true}', "turn must be a number"),
        ('{"turn": 1e308, "boost": 1}', "boost must be true or false"),
        (" " * 1025, None),
        (b'{"turn": 0}', None),
    ]:
        seat = room.join()
        with open_socket(server, seat) as socket:
            sit(socket, seat)
            socket.send(message)
            last, code = ending_of(socket)
        assert code == 4000
        assert cause is None or cause in last["message"]


def test_only_a_bots_own_token_gets_a_seat(server):
    room = server.start().create_room()
    person = room.join(bot=False)
    for token, code in [(person["token"], 4013), ("unknown", 4002), ("x" * 65, 4000), (5, 4000)]:
        with open_socket(server, person) as socket:
            socket.send(json.dumps({"token": token}))
            assert ending_of(socket)[1] == code
    with pytest.raises(InvalidStatus) as refusal, open_socket(server, person, "coil-bot.v2"):
        pass
    assert b"coil-bot.v1" in refusal.value.response.body


def test_a_flood_ends_the_link(server):
    seat = server.start().create_room().join()
    with open_socket(server, seat) as socket:
        sit(socket, seat)
        for _ in range(2000):
            socket.send('{"turn": 1}')
        assert ending_of(socket)[1] == 4005


def test_a_bot_waits_through_a_pause(server):
    room = server.start().create_room()
    seat = room.join()
    with open_socket(server, seat) as socket:
        sit(socket, seat)
        room.as_owner("POST", "/round", {"action": "pause"})
        assert next_of(socket, "waiting")["for"] == "pause"
