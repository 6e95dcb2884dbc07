"""The HTTP requests that get a bot a seat on a Coil server."""

import json
import urllib.error
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any
from urllib.parse import parse_qs, quote, urljoin, urlsplit

TIMEOUT_SECONDS = 10


class PlayError(Exception):
    """The bot cannot play, or cannot go on."""


class UnreachableError(PlayError):
    """The server may be back soon."""


@dataclass(frozen=True)
class Seat:
    room: str
    """The code that the bot joined with."""
    room_id: str
    socket: str
    token: str
    name: str


class Server:
    def __init__(self, link: str, join_code: str | None = None) -> None:
        """`link` is an invite link, or else the server's address, which leads to a public room."""
        try:
            parts = urlsplit(link.strip())
            is_link = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            is_link = False
        if not is_link:
            raise PlayError(f"{link!r} is not a link such as http://127.0.0.1:8080/?room=CODE")
        folder = parts.path.removesuffix("index.html").rstrip("/")
        self._base = f"{parts.scheme}://{parts.netloc}{folder}/"
        self._room = parse_qs(parts.query).get("room", [""])[0]
        self._join_code = join_code
        # The server knows the bot again by its cookie, and so keeps its score.
        self._opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def join(self, name: str, mode: str) -> Seat:
        """`mode` is that of the public room, if the link names no room."""
        if self._join_code:
            self._ask("api/join-code", {"code": self._join_code})
        place = {"room": self._room} if self._room else {"mode": mode}
        answer = self._ask("api/join", {"name": name, "bot": True, **place})
        return Seat(
            answer["room"], answer["id"], self._socket_url(answer), answer["token"], answer["name"]
        )

    def find_socket(self, seat: Seat) -> str:
        """Where the seat's room is now. In a cluster, it may have moved to another node."""
        return self._socket_url(self._ask(f"api/rooms/{quote(seat.room_id)}"))

    def _socket_url(self, answer: dict[str, Any]) -> str:
        return "ws" + urljoin(self._base, str(answer["socket"])).removeprefix("http")

    def _ask(self, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self._base + path,
            data,
            {"Content-Type": "application/json", "User-Agent": "coil_arena"},
        )
        try:
            with self._opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                return self._json(response.read())
        except urllib.error.HTTPError as refusal:
            with refusal:
                kind = UnreachableError if refusal.code >= 500 else PlayError
                if refusal.headers.get_content_type() != "application/json":
                    raise kind(f"{request.full_url} answered {refusal.code}") from None
                answer = self._json(refusal.read())
                raise kind(f"{answer.get('message')} ({answer.get('error')})") from None
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise UnreachableError(f"cannot reach {self._base}: {reason}") from None

    def _json(self, content: bytes) -> dict[str, Any]:
        try:
            return dict(json.loads(content))
        except (TypeError, ValueError):
            raise PlayError(f"{self._base} is not a Coil server") from None
