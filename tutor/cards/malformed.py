"""The error for input that cannot be understood. A move against the rules is a `Refusal` instead."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self


class Malformed(ValueError):
    """Keeps its English template and values apart, so that `words` can say it in any language."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values
        self.suggestion: str | None = None
        self.path: tuple[str | int, ...] = ()

    def suggest(self, written: str, known: Iterable[str]) -> Self:
        """Adds "did you mean", if something known is close to what was written."""
        self.suggestion = next(iter(get_close_matches(written.lower()[:40], list(known), n=1)), None)
        return self

    def under(self, *keys: str | int) -> Self:
        """Records where in a mapping the fault is, so that a file's reader can name the line."""
        self.path = (*keys, *self.path)
        return self
