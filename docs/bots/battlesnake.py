"""Seats a Battlesnake server (API version 1) that runs on this machine.

snake simulate --preset walled --bot "exec:python3 battlesnake.py http://localhost:8000,hard"
"""
import http.client
import json
import sys
import uuid
from typing import Any, Optional
from urllib.parse import urlsplit

Json = dict[str, Any]
LETTERS = {"up": "U", "down": "D", "left": "L", "right": "R"}


class Server:
    def __init__(self, address: str) -> None:
        url = urlsplit(address if "//" in address else f"http://{address}")
        if url.scheme != "http" or url.hostname not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError(f"{address} is not an http:// address on this machine")
        self.connection = http.client.HTTPConnection(url.hostname, url.port or 80, timeout=2)
        self.prefix = url.path.rstrip("/")

    def post(self, path: str, request: Json) -> bytes:
        """The reply's body, which is empty after a failure."""
        try:
            self.connection.request("POST", self.prefix + path, json.dumps(request).encode(),
                                    {"Content-Type": "application/json"})
            reply = self.connection.getresponse()
            body = reply.read(65536)
            if reply.status >= 300:
                raise http.client.HTTPException(f"status {reply.status}")
            return body
        except (OSError, http.client.HTTPException) as error:
            print(f"battlesnake.py: {path} failed: {error}", file=sys.stderr)
            return b""
        finally:
            self.connection.close()


class Game:
    def __init__(self, server: Server, opening: Json) -> None:
        self.server = server
        self.seat: int = opening["seat"]
        wraps = opening["rules"]["edges"] == "wrap"
        name = "wrapped" if wraps else "solo" if opening["seats"] == 1 else "standard"
        settings = {"foodSpawnChance": 0, "minimumFood": opening["rules"]["food"],
                    "hazardDamagePerTurn": 100}
        self.game = {"id": str(uuid.uuid4()), "map": "standard", "source": "custom", "timeout": 500,
                     "ruleset": {"name": name, "version": "v1", "settings": settings}}
        self.walls: list[list[int]] = []
        self.latest: Optional[Json] = None

    def translate(self, state: Json) -> Json:
        width, height = state["board"]
        self.walls = state.get("walls", self.walls)

        def points(cells: list[list[int]]) -> list[Json]:
            return [{"x": x, "y": height - 1 - y} for x, y in cells]  # Its y axis points up.

        def snake(seat: int) -> Json:
            body = points(state["snakes"][seat]["body"])
            return {"id": f"seat-{seat}", "name": f"Seat {seat}", "health": 100, "body": body,
                    "head": body[0], "length": len(body), "latency": "0", "shout": "", "squad": "",
                    "customizations": {"color": "#888888", "head": "default", "tail": "default"}}

        living = [snake(seat) for seat, each in enumerate(state["snakes"]) if each["alive"]]
        board = {"width": width, "height": height, "food": points(state["food"]),
                 "hazards": points(self.walls), "snakes": living}
        return {"game": self.game, "turn": state["step"], "board": board, "you": snake(self.seat)}

    def answer(self, state: Json) -> str:
        is_first = self.latest is None
        self.latest = self.translate(state)
        if is_first:
            self.server.post("/start", self.latest)
        if state["phase"] != "playing":
            self.end()
        if self.latest is None or not state["snakes"][self.seat]["alive"]:
            return "U"  # Every state needs an answer, even one that cannot matter.
        try:
            return LETTERS[json.loads(self.server.post("/move", self.latest))["move"].lower()]
        except (ValueError, LookupError, TypeError, AttributeError):
            return "no move from the server"  # The game reports it, and goes straight on.

    def end(self) -> None:
        if self.latest is not None:
            self.server.post("/end", self.latest)
            self.latest = None


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: battlesnake.py http://localhost:PORT")
    try:
        server = Server(sys.argv[1])
    except ValueError as error:
        sys.exit(f"battlesnake.py: {error}")
    game = None
    for line in sys.stdin:
        message = json.loads(line)
        if "seat" in message:
            if game:
                game.end()  # One that was stopped early has had no last state.
            game = Game(server, message)
        elif game:
            print(game.answer(message), flush=True)
    if game:
        game.end()


if __name__ == "__main__":
    main()
