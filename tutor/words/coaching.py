"""The coach's reasons as sentences. Each family of reasons has a `reasons` module of its own."""

from importlib import import_module
from typing import Protocol, cast

from tutor.coach.advice import Reason
from tutor.words.seats import Names


class _Phrases(Protocol):
    def sentence(self, reason: Reason, names: Names) -> str: ...

    def nudge(self, reason: Reason, names: Names) -> str: ...


def _phrases(reason: Reason) -> _Phrases:
    return cast(_Phrases, import_module(f"tutor.words.{reason.topic}.reasons"))


def sentence(reason: Reason, names: Names) -> str:
    """For advice: what to do, and why. For a slip: what is wrong with the move."""
    return _phrases(reason).sentence(reason, names)


def nudge(reason: Reason, names: Names) -> str:
    """A question that points the way to a piece of advice without giving it away."""
    return _phrases(reason).nudge(reason, names)
