"""A Battlesnake bot: a small web server that answers each turn with a move.

Usage: python3 examples/battlesnake.py [port]

It prints its address, which only this computer can reach. Port 0 picks a free one.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Cell = tuple[int, int]
Json = dict[str, Any]

# (0, 0) is the bottom left, so up adds to y.
OFFSETS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def cell(point: Json) -> Cell:
    return point["x"], point["y"]


def neighbours(request: Json, start: Cell) -> dict[str, Cell]:
    """Where each move leads from `start`, leaving out those that leave the board."""
    width, height = request["board"]["width"], request["board"]["height"]
    wraps = request["game"]["ruleset"]["name"] == "wrapped"
    found = {move: (start[0] + dx, start[1] + dy) for move, (dx, dy) in OFFSETS.items()}
    return {
        move: (x % width, y % height)
        for move, (x, y) in found.items()
        if wraps or (0 <= x < width and 0 <= y < height)
    }


def choose(request: Json) -> Json:
    """Makes for the nearest food, and keeps away from the heads that it can't beat."""
    me, board = request["you"], request["board"]
    # A tail moves on. After a meal it is listed twice, and so it stays in this set.
    bodies = {cell(part) for snake in board["snakes"] for part in snake["body"][:-1]}
    contested = {
        beside
        for snake in board["snakes"]
        if snake["id"] != me["id"] and snake["length"] >= me["length"]
        for beside in neighbours(request, cell(snake["head"])).values()
    }
    options = neighbours(request, cell(me["head"]))

    def cost(move: str) -> tuple[bool, bool, int]:
        x, y = target = options[move]
        steps = [abs(x - food["x"]) + abs(y - food["y"]) for food in board["food"]]
        return target in bodies, target in contested, min(steps, default=0)

    move = min(options, key=cost)
    is_trapped, _, steps = cost(move)
    return {"move": move, "shout": "trapped" if is_trapped else f"food in {steps + 1}"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.answer({"apiversion": "1"})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        # The answers to /start and /end are ignored.
        self.answer(choose(request) if self.path.endswith("/move") else {})

    def answer(self, content: Json) -> None:
        body = json.dumps(content).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each move would bury the errors."""


def main() -> None:
    port = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    main()
