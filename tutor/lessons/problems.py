"""What is wrong with a lesson file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.words.errors import describe
from tutor.words.language import _


@dataclass(frozen=True, slots=True)
class Problem:
    file: Path
    line: int
    error: Malformed

    def text(self) -> str:
        return _("{file}, line {line}: {problem}").format(
            file=self.file, line=self.line, problem=describe(self.error)
        )


class Broken(Exception):
    """A lesson that cannot be played. It reads as all its problems, in the current language."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line)

    def __str__(self) -> str:
        return "\n".join(problem.text() for problem in self.problems)
