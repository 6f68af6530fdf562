"""A limit on the work that one `judge` line or one lesson may take.

Work is counted, not timed, so a slow computer gives the same answers as a fast one. Each search
reports its steps with `spend`, weighted so that a unit is about a microsecond. Practice has no limit.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass

from tutor.cards.malformed import Malformed

MAX_WORK = 1_200_000


class TooMuchWork(Malformed):
    """The limit was reached before there was an answer."""


@dataclass(slots=True)
class _Allowance:
    left: int


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


def spend(units: int) -> None:
    """Raises `TooMuchWork` if a limit is in force and this goes past it."""
    allowance = _allowance.get()
    if allowance is not None:
        allowance.left -= units
        if allowance.left < 0:
            raise TooMuchWork(
                "This takes too long to work out. The limit is {limit} units of work. "
                "Use fewer cards, jokers, moves or steps.",
                limit=MAX_WORK,
            )


@contextmanager
def limited() -> Iterator[None]:
    """Puts the limit in force. Inside another `limited`, the work counts towards that one."""
    token = _allowance.set(_allowance.get() or _Allowance(MAX_WORK))
    try:
        yield
    finally:
        _allowance.reset(token)


@contextmanager
def within(units: int) -> Iterator[None]:
    """For a search that improves its answer: after `units` of work the rest of the block is skipped."""
    own = _Allowance(units)
    token = _allowance.set(own)
    try:
        with suppress(TooMuchWork):
            yield
    finally:
        _allowance.reset(token)
    spend(units - own.left)


@contextmanager
def limited_apart(units: int) -> Iterator[None]:
    """As `within`, but the work counts towards no other limit."""
    token = _allowance.set(None)
    try:
        with within(units):
            yield
    finally:
        _allowance.reset(token)


@contextmanager
def limited_or_skipped() -> Iterator[None]:
    """For work that can be done without: at the limit, the rest of the block is skipped.

    Inside another `limited` the error is passed on, as all that follows would fail too.
    """
    with suppress(*(() if _allowance.get() else (TooMuchWork,))), limited():
        yield
