"""A bot that plays Tanchi through `tanchi sim`.

Usage: python3 examples/bot.py [path to tanchi] [sim flags...]

It takes the shortest path to food, by a move that leaves room for its length.
"""

import json
import subprocess
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]
State = dict[str, Any]

OFFSETS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def obstacles(state: State) -> set[Cell]:
    """The cells to keep off. To stay short, this bot shuns portals too."""
    cells = state["walls"] + state.get("poison", [])
    cells += [portal["cell"] for portal in state.get("portals", [])]
    for snake in state["snakes"]:
        if snake["death"] is None:
            cells += snake["body"]
    return {(x, y) for x, y in cells}


def moves(state: State, cell: Cell, blocked: set[Cell]) -> dict[str, Cell]:
    """Where each direction leads from `cell`, leaving out those that crash."""
    width, height = state["width"], state["height"]
    found = {}
    for direction, (dx, dy) in OFFSETS.items():
        x, y = cell[0] + dx, cell[1] + dy
        if state.get("wraps"):
            x, y = x % width, y % height
        if 0 <= x < width and 0 <= y < height and (x, y) not in blocked:
            found[direction] = (x, y)
    return found


def distances(state: State, start: Cell, blocked: set[Cell]) -> dict[Cell, int]:
    """The steps from `start` to every cell that it can reach."""
    steps = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for beside in moves(state, cell, blocked).values():
            if beside not in steps:
                steps[beside] = steps[cell] + 1
                queue.append(beside)
    return steps


def choose(state: State) -> str:
    """The direction for the first snake."""
    snake = state["snakes"][0]
    blocked = obstacles(state)
    options = moves(state, tuple(snake["body"][0]), blocked)

    def cost(direction: str) -> tuple[int, int]:
        steps = distances(state, options[direction], blocked)
        to_food = [steps[x, y] for x, y in state["food"] if (x, y) in steps]
        lacking = max(len(snake["body"]) - len(steps), 0)
        return lacking, min(to_food, default=sys.maxsize)

    return min(options, key=cost, default=str(snake["heading"]))


def play(command: list[str]) -> State:
    """Plays one game, and returns its last state."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as sim:
        assert sim.stdin and sim.stdout
        state: State = {}
        for line in sim.stdout:
            state = json.loads(line)
            if state["status"] == "playing":
                print(choose(state), file=sim.stdin, flush=True)
    if sim.returncode != 0 or state.get("status") not in ("won", "lost"):
        sys.exit(f"bot: the game broke off; sim exited with {sim.returncode}")
    return state


def main() -> None:
    arguments = sys.argv[1:]
    has_path = arguments and not arguments[0].startswith("-")
    program = arguments.pop(0) if has_path else "tanchi"
    try:
        state = play([program, "sim", *arguments])
    except (OSError, ValueError, KeyError) as error:
        sys.exit(f"bot: {type(error).__name__}: {error}")
    score = state["snakes"][0]["score"]
    print(f"{state['status']} after {state['steps']} steps, with {score} points")


if __name__ == "__main__":
    main()
