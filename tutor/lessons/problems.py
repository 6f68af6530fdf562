"""What is wrong with a lesson file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.words.errors import describe
from tutor.words.language import _


class Caution(Malformed):
    """A warning: `check` prints it, but the lesson plays and passes."""


@dataclass(frozen=True, slots=True)
class Problem:
    file: Path
    line: int
    error: Malformed

    @property
    def is_warning(self) -> bool:
        return isinstance(self.error, Caution)

    def text(self, file: str | None = None) -> str:
        """`file` is said in place of the path."""
        template = (
            _("{file}, line {line}: Warning: {problem}")
            if self.is_warning
            else _("{file}, line {line}: {problem}")
        )
        return template.format(file=file or self.file, line=self.line, problem=describe(self.error))


class Broken(Exception):
    """A lesson that cannot be played. It reads as all its problems, in the current language."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)

    def __str__(self) -> str:
        return "\n".join(problem.text() for problem in self.problems)
