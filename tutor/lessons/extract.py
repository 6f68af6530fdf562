"""Babel's extractor for lesson files."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from tutor.lessons.document import Where, read_document
from tutor.lessons.problems import Broken
from tutor.lessons.text import TEXT_KEYS, tidy


def texts(data: object, where: Where = ()) -> Iterator[tuple[Where, str]]:
    """All that a person reads in a lesson."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from texts(value, (*where, key))
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from texts(value, (*where, index))
    elif isinstance(data, str) and any(key in TEXT_KEYS for key in where):
        yield where, tidy(data)


def extract(
    file: BinaryIO, keywords: object, comment_tags: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    try:
        document = read_document(Path(file.name))
    except Broken as error:
        raise SystemExit(str(error)) from None
    for where, text in texts(document.data):
        if text:
            yield document.lines.get(where, 1), None, text, []
