"""Reading and validating a lesson file. The result is a `Lesson`, or all the file's problems."""

from collections.abc import Iterator, Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tutor.cards.malformed import Malformed
from tutor.cards.work_limit import TooMuchWork, limited
from tutor.lessons.board import Board
from tutor.lessons.document import Document, read_document
from tutor.lessons.entry import Entry
from tutor.lessons.known_keys import keys_at, put_in_english, unknown_key
from tutor.lessons.model import MAX_STEPS, Lesson, read_lesson
from tutor.lessons.playthrough import board_for, play_step
from tutor.lessons.problems import Broken

MAX_PROBLEMS = 500


@limited()
def load_lesson(entry: Entry) -> Lesson:
    """Raises `Broken`. A teacher's lesson is played through first, so that it cannot fail in class."""
    document = read_document(entry.path)
    lesson = lesson_in(document, entry)
    if entry.catalogue is None and (faults := list(unplayable(lesson))):
        raise Broken(map(document.problem, faults))
    return lesson


def lesson_in(document: Document, entry: Entry) -> Lesson:
    faults = put_in_english(document)[:MAX_PROBLEMS]
    if not isinstance(document.data, Mapping):
        other = Malformed(
            "A lesson has “title”, “game” and “steps”. “rummy-tutor new” writes one to start from."
        )
        raise Broken([*document.minor_problems, document.problem(other)])
    try:
        lesson = read_lesson(document.data, entry.catalogue)
    except Malformed as error:
        # Without the game, only the topmost keys can be checked.
        strays = [key for key in document.data if key not in keys_at(())][:MAX_PROBLEMS]
        faults += [*(unknown_key((key,)) for key in strays), error]
    except ValidationError as errors:
        found = [details for details in errors.errors() if not _is_duplicate(details)]
        faults += map(_malformed, found[: MAX_PROBLEMS - len(faults)])
    # Past the limit, every later value fails too.
    too_much = [fault for fault in faults if isinstance(fault, TooMuchWork)]
    faults = [fault for fault in faults if not isinstance(fault, TooMuchWork)] + too_much[:1]
    if faults or document.minor_problems:
        raise Broken([*document.minor_problems, *map(document.problem, faults)])
    return lesson if entry.catalogue and lesson.id else lesson.model_copy(update={"id": entry.id})


def unplayable(lesson: Lesson) -> Iterator[Malformed]:
    """The steps that cannot be played. Those that go on from such a step are left alone."""
    board: Board | None = Board(lesson.game)
    for index, step in enumerate(lesson.steps):
        stands_alone = step.position or ((step.cards or step.hand) and not step.show)
        if board or stands_alone:
            try:
                after = play_step(step, board_for(lesson, step, board or Board(lesson.game)))
                board = after if board or step.position else None
            except Malformed as error:
                yield error.under("steps", index)
                if isinstance(error, TooMuchWork):
                    return
                board = board if stands_alone and not step.position else None


def _is_duplicate(details: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when all its entries have faults of their own."""
    return details["type"] == "too_short" and bool(details["input"])


def _malformed(details: ErrorDetails) -> Malformed:
    where, kind = details["loc"], details["type"]
    error = details.get("ctx", {}).get("error")
    if isinstance(error, Malformed):
        return error.under(*where)
    key = str(where[-1])[:40]
    if kind == "extra_forbidden":
        if "traps" not in where[:-1] or details["input"] != "":
            return unknown_key(where)
        error = Malformed('A comma ends the text before “{text}”. Put the text in "quotes".', text=key)
        return error.under(*where)
    if kind == "missing":
        error = Malformed("“{key}” is missing here. Add it.", key=key)
    elif where == ("steps",):
        error = Malformed("Give from 1 to {limit} steps, each beginning with “- ”.", limit=MAX_STEPS)
    else:
        error = Malformed("Write a key, a colon and a space, like “say: Hello”.")
    return error.under(*where)
