"""A bot that looks before it moves, and shows what it has in mind.

Usage: tanchi watch --bot "python3 examples/careful.py"
"""

import json
import sys
from typing import Any

Cell = tuple[int, int]
State = dict[str, Any]

WAYS = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}


def free_cells(state: State) -> set[Cell]:
    board = {(x, y) for x in range(state["width"]) for y in range(state["height"])}
    bodies = [snake["body"] for snake in state["snakes"] if not snake["death"]]
    return board - {(x, y) for cells in [state["walls"], *bodies] for x, y in cells}


def paths(start: Cell, free: set[Cell]) -> dict[Cell, list[Cell]]:
    """A shortest path to each cell that can be reached, the nearest first."""
    found = {start: [start]}
    queue = [start]
    for x, y in queue:
        for dx, dy in WAYS:
            cell = (x + dx, y + dy)
            if cell in free and cell not in found:
                found[cell] = [*found[x, y], cell]
                queue.append(cell)
    return found


def answer(state: State) -> dict[str, Any]:
    body = state["snakes"][state["you"]]["body"]
    (x, y), free = body[0], free_cells(state)
    food = {(x, y) for x, y in state["food"]}
    best: tuple[int, float] = (0, 0)
    choice: dict[str, Any] = {"move": "up", "note": "no way out"}
    for (dx, dy), way in WAYS.items():
        if (x + dx, y + dy) not in free:
            continue
        reach = paths((x + dx, y + dy), free)
        path = next((reach[cell] for cell in reach if cell in food), [])
        # Room for the whole body comes first, and then the nearest food.
        worth = (min(len(reach), len(body)), 1 / len(path) if path else 0)
        if worth > best:
            goal = f"food in {len(path)}" if path else "no way to food"
            best = worth
            choice = {"move": way, "note": f"{goal}, room {len(reach)}", "marks": path}
    return choice


for line in sys.stdin:
    state = json.loads(line)
    if state["status"] == "playing":
        print(json.dumps(answer(state)), flush=True)
