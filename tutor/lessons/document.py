"""A YAML file as plain data with line numbers. Every scalar stays text, and every key is lower case."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from tutor.cards.malformed import Malformed
from tutor.files import decoded
from tutor.lessons.problems import Broken, Problem
from tutor.lessons.text import TEXT_KEYS
from tutor.lessons.yaml_mistakes import (
    MAX_DEPTH,
    bulleted,
    cut_short,
    not_yaml,
    sign_first,
    split_at_colon,
    split_at_comma,
    too_deep,
)

MAX_BYTES = 1_000_000
MAX_VALUES = 20_000  # with every alias written out
_NOT_TEXT = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")

Where = tuple[str | int, ...]


@dataclass
class Document:
    """`minor_problems` are the faults that did not stop the reading."""

    file: Path
    data: object = None
    lines: dict[Where, int] = field(default_factory=dict)
    minor_problems: list[Problem] = field(default_factory=list)

    def problem(self, error: Malformed) -> Problem:
        """`error` at the line of the innermost key in its path that the file has."""
        where = tuple(_key(key) if isinstance(key, str) else key for key in error.path)
        while where and where not in self.lines:
            where = where[:-1]
        return Problem(self.file, self.lines.get(where, 1), error)


def read_document(file: Path, head_only: bool = False) -> Document:
    """Raises `Broken`. With `head_only`, it stops at the steps once it has a title."""
    text = _read_text(file)
    document = Document(file)
    try:
        _Reader(document, text, head_only).read()
    except yaml.MarkedYAMLError as error:
        raise Broken([*document.minor_problems, Problem(file, *not_yaml(error, text))]) from None
    return document


def _parse(text: str) -> Iterator[Any]:
    if yaml.__with_libyaml__:
        return yaml.parse(text, yaml.CBaseLoader)
    from tutor.lessons.python_yaml import PythonLoader

    return yaml.parse(text, PythonLoader)


def _key(written: str) -> str:
    return written.strip().lower()


def _read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as failure:
        error = Malformed("The file cannot be read. {reason}", reason=failure)
        raise Broken([Problem(file, 1, error)]) from None
    if len(data) > MAX_BYTES:
        raise Broken([Problem(file, 1, Malformed("The file is over 1 MB. Split it into shorter lessons."))])
    try:
        text = decoded(data)
    except UnicodeDecodeError as failure:
        error = Malformed("The file is not UTF-8. Choose “Save as”, and set the encoding to UTF-8.")
        raise Broken([Problem(file, data.count(b"\n", 0, failure.start) + 1, error)]) from None
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text).replace("\xa0", " ")
    if control := _NOT_TEXT.search(text):
        error = Malformed("This is not plain text. Save the file as plain text, in UTF-8.")
        raise Broken([Problem(file, text.count("\n", 0, control.start()) + 1, error)])
    return text


class _Reader:
    """Builds from the parser's events, so that a limit stops it at once."""

    def __init__(self, document: Document, text: str, head_only: bool) -> None:
        self._document = document
        self._rows = text.split("\n")
        self._events = _parse(text)
        self._head_only = head_only
        self._anchors: dict[str, tuple[object, int]] = {}
        self._values = 0

    def read(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if self._document.data:
                    if getattr(event, "value", None) == "":
                        continue
                    raise self._stop(event, Malformed("A file holds one lesson. Remove the “---” line."))
                self._document.data = self._value(event, ())
                if self._head_only:
                    return

    def _value(self, event: Any, where: Where) -> object:
        if len(where) > MAX_DEPTH:
            raise self._stop(event, too_deep())
        self._document.lines.setdefault(where, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag:
            self._note(self._line(event), sign_first("!"))
        before = self._values
        self._count(event, 1)
        value: object
        is_text = any(key in TEXT_KEYS for key in where)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            if event.style in (">", "|") and not value:
                self._note(self._line(event), sign_first(event.style))
                value = event.style  # so that the one mistake is told once
            end: Any = event.end_mark
            if not event.style and (mistake := cut_short(event.value, self._rest_of_row(end), is_text)):
                self._note(end.line + 1, mistake)
            if where[-1:] in (("hints",), ("choices",)) and (mistake := bulleted(event.value)):
                self._note(self._line(event), mistake)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*where, index)) for index, item in enumerate(self._items())]
            if event.flow_style and where[-1:] == ("hints",) and (mistake := split_at_comma(value)):
                self._note(self._line(event), mistake)
        else:
            value = self._mapping(where)
            if is_text and isinstance(where[-1], int) and (mistake := split_at_colon(value)):
                self._note(self._line(event), mistake)
                value = " ".join(value)  # as text, so that the one mistake is told once
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _mapping(self, where: Where) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for event in self._items():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._stop(event, Malformed('Text that begins with a bracket must be in "quotes".'))
            key, line = _key(event.value), self._line(event)
            if self._head_only and key == "steps" and "title" in mapping:
                break
            if key in mapping:
                error = Malformed(
                    "“{key}” is here twice, first on line {line}. Remove one, or begin a new step with “- ”.",
                    key=key[:40],
                    line=self._document.lines[(*where, key)],
                )
                self._note(line, error)
            self._document.lines.setdefault((*where, key), line)
            mapping.setdefault(key, self._value(next(self._events), (*where, key)))
        return mapping

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> object:
        if event.anchor not in self._anchors:
            raise self._stop(event, sign_first("*"))
        value, size = self._anchors[event.anchor]
        self._count(event, size + len(str(value)) // 100)
        return value

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            error = Malformed(
                "The file holds more than {limit} values, aliases included. Split it into shorter lessons.",
                limit=MAX_VALUES,
            )
            raise self._stop(event, error)

    def _rest_of_row(self, mark: Any) -> str:
        return "".join(row[mark.column : mark.column + 40] for row in self._rows[mark.line : mark.line + 1])

    def _line(self, event: Any) -> int:
        return int(event.start_mark.line) + 1

    def _note(self, line: int, error: Malformed) -> None:
        self._document.minor_problems.append(Problem(self._document.file, line, error))

    def _stop(self, event: Any, error: Malformed) -> Broken:
        return Broken([Problem(self._document.file, self._line(event), error)])
