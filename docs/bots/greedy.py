"""Heads for the nearest food. Try: snake --bot "you,exec:python3 greedy.py" """
import json
import math
import sys

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

for line in sys.stdin:
    state = json.loads(line)
    if "seat" in state:  # A game opens. This line needs no answer.
        seat = state["seat"]
        continue
    if "walls" in state:  # They come at the start, and again when they change.
        walls = state["walls"]
    width, height = state["board"]
    bodies = [cell for snake in state["snakes"] if snake["alive"] for cell in snake["body"]]
    blocked = {(x, y) for x, y in walls + bodies}
    head_x, head_y = state["snakes"][seat]["body"][0]

    def cost(way: str) -> float:
        """How far the nearest food is after that step."""
        x, y = head_x + WAYS[way][0], head_y + WAYS[way][1]
        if state["edges"] == "wrap":
            x, y = x % width, y % height
        if (x, y) in blocked or not (0 <= x < width and 0 <= y < height):
            return math.inf
        gaps = [math.dist((x, y), food) for food in state["food"]]
        return min(gaps, default=0)

    print(min(WAYS, key=cost), flush=True)
