"""Tells a progress file from a lesson, without reading it all or importing pydantic."""

from pathlib import Path

FORMAT = "rummy-tutor-progress"


def has_marker(data: bytes) -> bool:
    """Whether it begins as an exported file does, in UTF-8 or UTF-16."""
    return f'"format":"{FORMAT}"'.encode() in data[:200].translate(None, b"\0 \t\r\n")


def is_marked(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return has_marker(file.read(200))
    except OSError:
        return False
