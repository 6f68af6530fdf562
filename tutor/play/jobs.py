"""Slow work that is handed to the platform, to be done in the background."""

from collections.abc import Callable
from typing import Protocol


class Job(Protocol):
    def done(self) -> bool: ...

    def cancel(self) -> object:
        """Drops the work if it has not begun."""


Submit = Callable[[Callable[[], object]], Job]
