"""Reads each state and goes up, so that what is timed is the talk with the game."""
import json
import sys

for line in sys.stdin:
    if "seat" not in json.loads(line):
        print("U", flush=True)
