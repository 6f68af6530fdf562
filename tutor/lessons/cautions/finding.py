"""All the warnings on a lesson's meaning."""

from collections.abc import Iterator
from typing import Any

from tutor.cards.malformed import Malformed
from tutor.lessons.board import Board
from tutor.lessons.cautions.played import PlayedStep
from tutor.lessons.cautions.steps import in_a_step
from tutor.lessons.cautions.texts import in_the_texts
from tutor.lessons.document import Document
from tutor.lessons.model import Lesson


def cautions(lesson: Lesson, document: Document, boards: list[tuple[Board, Board]]) -> Iterator[Malformed]:
    """`boards` has the start and the end of each step, as far as the lesson has been played."""
    yield from in_the_texts(lesson, document)
    data: Any = document.data
    for index, (start, end) in enumerate(boards):
        found = in_a_step(PlayedStep(lesson.steps[index], data["steps"][index], start, end))
        # A question in two languages has each of its faults twice.
        yield from (each.under("steps", index) for each in {str(each): each for each in found}.values())
