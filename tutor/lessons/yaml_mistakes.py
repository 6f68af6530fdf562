"""The ways that ordinary writing trips YAML, each with its fix."""

import re
from itertools import pairwise

import yaml

from tutor.cards.malformed import Malformed
from tutor.lessons.text import LANGUAGE_CODE

MAX_DEPTH = 20

_LEAD = r"\s*(?:- +)?(?:[\w-]+: +)?"

_TAKE_PAIRS = ("goal", "answer", "sum", "options", "position", "note")
_BULLET = r"\s*(?:[–—•·]\s|-[^\W\d])"


def cut_short(value: str, rest_of_line: str, is_text: bool) -> Malformed | None:
    """`Card #1` and `Rule # 1` lose their ends. A comment that is meant has a space after its `#`."""
    numbered = is_text and value[-1:].isalpha() and re.match(r" # \d", rest_of_line)
    if numbered or ((value or is_text) and re.match(r" #[^\s#]", rest_of_line)):
        return Malformed(
            'The text ends at “#”, so “{lost}” is lost. Put the text in "quotes".',
            lost=rest_of_line.strip(),
        )
    return None


def split_at_comma(sentences: list[object]) -> Malformed | None:
    """`[Look, what is that?]` is two entries."""
    for first, second in pairwise(map(str, sentences)):
        if first[-1:].isalnum() and second[:1].islower():
            return Malformed(
                'A comma ends the text before “{text}”. Put the text in "quotes".', text=second[:40]
            )
    return None


def split_at_colon(entry: dict[str, object]) -> Malformed | None:
    """`- Think: what is left?` is a key with a value, as `- nb: Hei` is meant to be."""
    if len(entry) == 1 and not any(re.fullmatch(LANGUAGE_CODE, key) for key in entry):
        return _colon()
    return None


def bulleted(text: str) -> Malformed | None:
    """A word processor turns the hyphen of a list into a dash or a bullet."""
    if re.match(_BULLET, text):
        return Malformed("Begin this line with a plain hyphen and a space: “- ”.")
    return None


def in_brackets(entries: str) -> Malformed:
    return Malformed("Put brackets around a list: [{entries}].", entries=entries[:80])


def sign_first(sign: str) -> Malformed:
    return Malformed('Text that begins with {sign} must be in "quotes".', sign=sign)


def _colon() -> Malformed:
    return Malformed('Text with a colon in it must be in "quotes".')


def too_deep() -> Malformed:
    return Malformed("This is nested more than {limit} deep.", limit=MAX_DEPTH)


def not_yaml(error: yaml.MarkedYAMLError, text: str) -> tuple[int, Malformed]:
    """The line at fault, and the cause."""
    rows = text.split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(rows) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    row, context = rows[at][:2000], error.context or ""
    if row.startswith("```"):
        return at + 1, Malformed("Remove the lines with ```. They are not part of the lesson.")
    if re.match(r"[ -]*\t", row):
        return at + 1, Malformed("This line has a tab. Use spaces instead.")
    if "quoted scalar" in context and re.search("escape|hex", error.problem or ""):
        return at + 1, Malformed('Write a backslash in "quotes" twice: \\\\.')
    if "quoted scalar" in context:
        return opened + 1, Malformed("A quotation mark here is never closed. Add one at the end of the text.")
    if "nesting" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit before ours
        return at + 1, too_deep()
    if re.search(r"[“”„«][^“”„»]*(: |:[“”»])", row) or re.match(_LEAD + r"\[[“”„]", row):
        return at + 1, Malformed(
            'Curly quotation marks, as Word makes them, do not count. Type "straight" ones in Notepad.'
        )
    column = error.problem_mark.column if error.problem_mark else 0
    if re.search(r"[\[,] *$", row[:column]) and (sign := re.match(r"[>|%@`*&!]|-(?=[ ,\]])", row[column:])):
        return at + 1, sign_first(sign[0])
    if sign := re.search(r"[\[,] *([*&?]) *[,\]]", row):
        return at + 1, sign_first(sign[1])
    if "flow" in context:
        return opened + 1, Malformed(
            'A bracket here is not closed, or holds text that needs "quotes" because of a comma, '
            "a colon or another bracket."
        )
    for near in range(max(at - 1, 0), at + 1):
        if slip := bulleted(rows[near]):
            return near + 1, slip
    if "simple key" in context and ":" not in rows[opened]:
        return opened + 1, Malformed(
            "This line has no key and colon. If it goes on from the text above, indent it further."
        )
    if "simple key" in context:
        return opened + 1, Malformed("Write a key, a colon and a space, like “say: Hello”.")
    if re.match(_LEAD + r"[\[{]", row):
        return at + 1, Malformed('Text that begins with a bracket must be in "quotes".')
    if re.match(_LEAD + "[\"']", row):
        return at + 1, Malformed("Text goes on after a quotation mark. Put all of it in 'single quotes'.")
    if sign := re.match(_LEAD + r"([%@`*&!|>,\]}])", row):
        return at + 1, sign_first(sign[1])
    twice = re.match(r"\s*(?:- +)?([\w-]+): (.*:(?:\s.*|$))", row)
    if twice and "mapping values" in (error.problem or ""):
        key = twice[1].lower()
        if key not in _TAKE_PAIRS:
            return at + 1, _colon()
        mended = f"{key}: {{{twice[2].strip()[:60]}}}"
        return at + 1, Malformed("Write “{line}”. Two colons on a line need braces.", line=mended)
    if at and re.match(r"\s*(?:- +)?[\w-]+:\S", rows[at - 1]):
        return at, Malformed("Write a key, a colon and a space, like “say: Hello”.")
    return at + 1, Malformed(
        "This line does not line up with those above it. Each step begins with “- ”, "
        "and its keys stand right under each other."
    )
