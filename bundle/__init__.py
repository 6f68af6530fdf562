"""Builds the downloads that need no Python. `docs/installing.md` describes them."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
NAME = "Rummy Tutor"
COMMAND = "rummy-tutor"
LICENCES = "licences.html"
