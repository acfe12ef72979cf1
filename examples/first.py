import json
import sys

for line in sys.stdin:
    state = json.loads(line)
    if state["status"] == "playing":
        x, y = state["snakes"][state["you"]]["body"][0]
        food_x, food_y = state["food"][0]
        across = "right" if food_x > x else "left"
        print(across if food_x != x else "down" if food_y > y else "up", flush=True)
