"""Tells the app's JSON files from a lesson, without reading it all or importing pydantic."""

from pathlib import Path

FORMAT = "rummy-tutor-progress"
WORK_FILE = "rummy-tutor-work"
HAND_IN_FILE = "rummy-tutor-hand-in"


def has_marker(data: bytes, format: str = FORMAT) -> bool:
    """Whether it begins as an exported file does, in UTF-8 or UTF-16."""
    return f'"format":"{format}"'.encode() in data[:200].translate(None, b"\0 \t\r\n")


def is_marked(path: Path, format: str = FORMAT) -> bool:
    try:
        with path.open("rb") as file:
            return has_marker(file.read(200), format)
    except OSError:
        return False
