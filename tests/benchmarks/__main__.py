"""`python -m tests.benchmarks [--quick] [NAME...]` prints each figure beside its target."""

import argparse
import os
import sys
from importlib import import_module

NAMES = (
    "window",
    "hints",
    "reasons",
    "playouts",
    "players",
    "children",
    "ladder",
    "gin",
    "tiles",
    "puzzles",
    "limits",
    "readers",
    "monkey",
    "browser_start",
)
NAMES += ("browser", "browser_monkey")

parser = argparse.ArgumentParser()
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(NAMES)}")
parser.add_argument("--quick", action="store_true", help="smaller samples")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(NAMES):
    parser.error(f"no such benchmark: {', '.join(unknown)}")

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
missed = 0
print("| What | Target | Measured | Met |\n|---|---|---|---|")
for name in arguments.names or NAMES:
    for what, target, measured, met in import_module(f"tests.benchmarks.{name}").run(arguments.quick):
        print(f"| {what} | {target} | {measured} | {'yes' if met else '**no**'} |", flush=True)
        missed += not met
sys.exit(bool(missed))
