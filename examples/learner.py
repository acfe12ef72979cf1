"""A bot that is told no strategy, and finds one by Q-learning.

To train it: python3 examples/learner.py learned.json GAMES [path to tanchi]
To use it:   tanchi watch --bot "python3 examples/learner.py learned.json"
"""

import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

State = dict[str, Any]
# For each situation, the worth of turning left, going straight on and turning right.
Table = dict[str, list[float]]

CLOCKWISE = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
LEARNING_RATE, DISCOUNT, CURIOSITY = 0.05, 0.9, 0.02


def look(state: State) -> tuple[str, list[str]]:
    """The three ways to go, and whether each is blocked and leads toward food."""
    me = state["snakes"][state.get("you", 0)]
    (x, y), (food_x, food_y) = me["body"][0], state["food"][0]
    names = list(CLOCKWISE)
    ways = [names[(names.index(me["heading"]) + turn) % 4] for turn in (-1, 0, 1)]
    bodies = [snake["body"] for snake in state["snakes"] if not snake["death"]]
    signs = []
    for dx, dy in map(CLOCKWISE.__getitem__, ways):
        inside = 0 <= x + dx < state["width"] and 0 <= y + dy < state["height"]
        taken = any([x + dx, y + dy] in cells for cells in [state["walls"], *bodies])
        nearer = (food_x - x) * dx + (food_y - y) * dy > 0
        signs.append(("#" if taken or not inside else ".") + ("$" if nearer else "."))
    return " ".join(signs), ways


def train(games: str, tanchi: str = "tanchi") -> Table:
    command = [tanchi, "sim", "--board", "10x10", "--seed", "1", "--games", games]
    table: Table = {}
    dice, pipe = random.Random(1), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as sim:
        before, choice, score = [0.0] * 3, 0, 0
        scores: list[int] = []
        for state in map(json.loads, sim.stdout or []):
            if state["status"] != "playing":
                before[choice] += LEARNING_RATE * (-1 - before[choice])
                scores.append(score)
                if len(scores) % 50 == 0:
                    print(f"game {len(scores)}: mean score {sum(scores[-50:]) / 50}")
                continue
            situation, ways = look(state)
            worths = table.setdefault(situation, [0.0] * 3)
            if state["steps"] > 0:
                # A move is worth its meal, if it had one, and the best that can follow.
                outcome = (state["snakes"][0]["score"] > score) + DISCOUNT * max(worths)
                before[choice] += LEARNING_RATE * (outcome - before[choice])
            is_curious = dice.random() < CURIOSITY
            choice = dice.randrange(3) if is_curious else worths.index(max(worths))
            before, score = worths, state["snakes"][0]["score"]
            print(ways[choice], file=sim.stdin, flush=True)
    if sim.returncode != 0:
        sys.exit(f"learner: sim exited with {sim.returncode}")
    return table


def play(table: Table) -> None:
    for state in map(json.loads, sys.stdin):
        if state["status"] == "playing":
            situation, ways = look(state)
            worths = table.get(situation, [0.0] * 3)
            note = "  ".join(f"{way} {worth:+.2f}" for way, worth in zip(ways, worths))
            move = ways[worths.index(max(worths))]
            print(json.dumps({"move": move, "note": note}), flush=True)


if len(sys.argv) > 2:
    Path(sys.argv[1]).write_text(json.dumps(train(*sys.argv[2:]), indent=1))
elif len(sys.argv) == 2:
    play(json.loads(Path(sys.argv[1]).read_text()))
else:
    sys.exit(__doc__)
