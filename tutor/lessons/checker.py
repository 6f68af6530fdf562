"""Everything that `rummy-tutor check` looks for."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from itertools import islice
from math import ceil

from babel.messages.pofile import read_po

from tutor import folders
from tutor.cards.card import without
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import MAX_WORK, TooMuchWork, limited, limited_apart
from tutor.lessons import childrens_style
from tutor.lessons.attempt import AUTO, Attempt, Auto
from tutor.lessons.board import Board
from tutor.lessons.cautions.finding import cautions
from tutor.lessons.document import Document, Where, read_document
from tutor.lessons.entry import Entry
from tutor.lessons.extract import texts
from tutor.lessons.loader import MAX_PROBLEMS, lesson_in, unplayable
from tutor.lessons.model import Lesson, Step
from tutor.lessons.playthrough import ANYBODY, attempt_at, board_for, play_step, quiz_for, refused
from tutor.lessons.problems import Broken, Caution, Problem
from tutor.lessons.search import Search, by_solution
from tutor.words import language
from tutor.words.markup import pieces
from tutor.words.names import plain

# What the built-in lessons are held to.
MAX_LENGTH = 140
MAX_SENTENCES = 2
MIN_TASKS = 4

# What fits in the smallest window, 800x600, with the projector's large text.
MAX_LINES = 12
_LINE = 42  # characters
_HALF_LINE = 20  # choices as short as this stand two abreast

_OTHER_WAYS = 30
_WORK_FOR_WARNINGS = 200_000


@limited()
def check(entry: Entry) -> list[Problem]:
    try:
        document = read_document(entry.path)
        lesson = lesson_in(document, entry)
    except Broken as broken:
        return broken.problems
    boards: list[tuple[Board, Board]] = []
    faults = list(unplayable(lesson)) or list(_playable_but_faulty(lesson, boards))
    faults += _crowded_questions(document)
    if entry.catalogue:
        faults += _house_style(lesson, entry, document)
        if entry.catalogue == childrens_style.COURSE:
            faults += _too_much_for_children(lesson, document)
    faults += translation_faults(entry, document)
    faults += _warnings(lesson, document, boards)
    return Broken(map(document.problem, faults)).problems


def translation_faults(entry: Entry, document: Document) -> Iterator[Malformed]:
    return _untranslated(entry.catalogue, document) if entry.catalogue else _half_translated(document)


def _warnings(lesson: Lesson, document: Document, boards: list[tuple[Board, Board]]) -> list[Malformed]:
    """They have a limit of their own, so that they never change what counts as a mistake."""
    found: list[Malformed] = []
    with limited_apart(_WORK_FOR_WARNINGS):
        found += islice(cautions(lesson, document, boards), MAX_PROBLEMS)
        return found
    return [*found, Caution("The lesson is so long that only its beginning was looked through for warnings.")]


def _playable_but_faulty(lesson: Lesson, boards: list[tuple[Board, Board]]) -> Iterator[Malformed]:
    """Adds each step's start and end to `boards`."""
    board = Board(lesson.game)
    for index, step in enumerate(lesson.steps):
        try:
            start = board_for(lesson, step, board)
            board = play_step(step, start)
            boards.append((start, board))
            attempt = attempt_at(step, start)
            faults = [*_lit_but_not_in_view(step, start, board), *_impossible_traps(step, board)]
            if attempt and step.goal:
                faults += _wrong_solution(attempt.settled())
                yield from islice(_broken_by_other_ways(lesson, index, attempt.settled(), board), 1)
        except TooMuchWork:
            error = Caution(
                "The lesson can be played, but from here on it is not fully checked. "
                "The limit is {limit} units of work. Split it into shorter lessons.",
                limit=MAX_WORK,
            )
            yield error.under("steps", index)
            return
        yield from (fault.under("steps", index) for fault in faults)


def _wrong_solution(attempt: Attempt) -> Iterator[Malformed]:
    for index, cue in enumerate(attempt.solution):
        if isinstance(cue, Auto):
            attempt = by_solution(attempt) or attempt
            break
        if not attempt.acting:
            error = Malformed(
                "The task is over before “{move}”. Remove it, or ask for more in the goal. "
                "Another player’s moves go in “others” or “after”.",
                move=str(cue),
            )
            yield error.under("solution", index)
            return
        after = attempt.play(cue)
        if isinstance(after, Refusal):
            yield refused(cue, after, attempt).under("solution", index)
            return
        attempt = after.settled()
    if attempt.solution and not attempt.solved:
        miss = attempt.miss()
        error = Malformed(
            "The solution does not reach the goal. {why}", why=plain(miss.words()) if miss else ""
        )
        yield error.under("solution")


def _broken_by_other_ways(lesson: Lesson, index: int, attempt: Attempt, usual: Board) -> Iterator[Malformed]:
    following = []
    for step in lesson.steps[index + 1 :]:
        if step.position:
            break
        following.append(step)
    if not (following or attempt.after or attempt.others) or AUTO in attempt.others:
        return
    for solved in islice(Search(attempt), _OTHER_WAYS):
        moves = ", ".join(str(made.move) for made in solved.made)
        ended = solved.settled()
        if ended.refused_script:
            error = Malformed(
                "“{moves}” is a right answer too, but then “{move}” cannot be played. "
                "Narrow the goal, or use “auto”.",
                moves=moves,
                move=str(ended.refused_script[0]),
            )
            yield error.under("steps", index)
        board = replace(usual, state=ended.state)
        for later, step in enumerate(following if board != usual else (), index + 1):
            try:
                board = play_step(step, board_for(lesson, step, board))
            except TooMuchWork:
                raise
            except Malformed as why:
                error = Malformed(
                    "“{moves}” is a right answer to step {step} too, and it breaks this step. "
                    "Narrow that goal, or give this step a “position”. {why}",
                    moves=moves,
                    step=index + 1,
                    why=why,
                )
                yield error.under("steps", later)
                break


def _lit_but_not_in_view(step: Step, *boards: Board) -> Iterator[Malformed]:
    lit = step.light.cards
    for board in boards:
        lit = without(lit, sum(board.rows, board.hand))
        if board.on_table:
            state = board.table
            lit = without(lit, sum((*state.hands, *(meld.cards for meld in state.table)), state.discard))
    if lit:
        yield Malformed("{cards} cannot be lit, as it is not in view.", cards=write_cards(lit)).under("light")


def _impossible_traps(step: Step, board: Board) -> Iterator[Malformed]:
    quiz = quiz_for(step, board, ANYBODY)
    for index, trap in enumerate(step.traps):
        if quiz:
            fits = isinstance(trap.when, type(quiz.right))
        else:
            fits = isinstance(trap.when, Code) or not isinstance(trap.when, int)
        if not fits:
            error = Malformed("This trap can never happen. In a task it is a move; in a question, an answer.")
            yield error.under("traps", index)


def _crowded_questions(document: Document) -> Iterator[Malformed]:
    """Each text counts in its longest language, and every button is as large as the largest."""
    questions: dict[Where, int] = {}
    choices: dict[Where, dict[object, int]] = {}
    for where, text in texts(document.data):
        step = where[:2]
        if where[2:3] == ("ask",):
            questions[step] = max(questions.get(step, 0), len(text))
        elif where[2:3] == ("choices",):
            lengths = choices.setdefault(step, {})
            lengths[where[3:4]] = max(lengths.get(where[3:4], 0), len(text))
    for step, lengths in choices.items():
        longest = max(lengths.values())
        each = 0.5 if longest <= _HALF_LINE else ceil(longest / _LINE)
        lines = ceil(questions.get(step, 0) / _LINE) + ceil(each * len(lengths))
        if lines > MAX_LINES:
            yield Caution(
                "The question and its choices take about {count} lines, and a small projector screen "
                "has room for {limit}. Shorten them, or give fewer choices.",
                count=lines,
                limit=MAX_LINES,
            ).under(*step, "choices")


def _house_style(lesson: Lesson, entry: Entry, document: Document) -> Iterator[Malformed]:
    if lesson.id != entry.id:
        yield Malformed("The id must follow the file’s name: {id}.", id=entry.id).under("id")
    if lesson.tasks < MIN_TASKS and not _is_a_game(lesson):
        yield Malformed("A built-in lesson has at least {count} tasks.", count=MIN_TASKS).under("steps")
    for key, there in {
        "picture": lesson.picture,
        **{f"note: {key}": text for key, text in lesson.note},
    }.items():
        if not there:
            yield Malformed("“{key}” is missing here. Add it.", key=key)
    for where, text in texts(document.data):
        # A short exclamation, such as "Yes!" or "Your turn.", is not counted as a sentence.
        sentences = [part for part in re.split(r"(?<=[.!?])\s+", text) if len(part.split()) > 2]
        if where[0] == "steps" and (len(text) > MAX_LENGTH or len(sentences) > MAX_SENTENCES):
            yield Malformed(
                "A built-in step has at most {sentences} sentences and {length} characters. Split it.",
                sentences=MAX_SENTENCES,
                length=MAX_LENGTH,
            ).under(*where)


def _is_a_game(lesson: Lesson) -> bool:
    """Whether it has a free round, or is a single position that is played until it is won."""
    last = lesson.steps[-1].goal
    won = last is not None and not last.named.keys().isdisjoint(("declared", "went-out", "won"))
    return any(step.play for step in lesson.steps) or (
        won and not any(step.position for step in lesson.steps[1:])
    )


def _too_much_for_children(lesson: Lesson, document: Document) -> Iterator[Malformed]:
    if len(lesson.steps) > childrens_style.MAX_STEPS:
        yield Malformed(
            "A lesson in the children’s course has at most {count} steps.", count=childrens_style.MAX_STEPS
        ).under("steps")
    for code in language.available():
        known = _translations(childrens_style.COURSE, code)
        for where, text in texts(document.data):
            if where[0] != "note":
                shown = known.get(text, "") if code != language.available()[0] else text
                yield from (fault.under(*where) for fault in childrens_style.too_hard(shown, code))


def _untranslated(course: str, document: Document) -> Iterator[Malformed]:
    for code in language.available()[1:]:
        known = _translations(course, code)
        for where, text in texts(document.data):
            if not known.get(text):
                yield Malformed("This text has no translation into “{language}”.", language=code).under(
                    *where
                )
            elif _cards_in(known[text]) != _cards_in(text):
                yield Malformed("The translation into “{language}” names other cards.", language=code).under(
                    *where
                )


def _translations(course: str, code: str) -> dict[object, str]:
    path = folders.LOCALE / code / "LC_MESSAGES" / f"lessons.{course}.po"
    return _read_catalogue(path.read_bytes()) if path.exists() else {}


@lru_cache(maxsize=2)
def _read_catalogue(data: bytes) -> dict[object, str]:
    return {message.id: str(message.string) for message in read_po(BytesIO(data)) if not message.fuzzy}


def _cards_in(text: str) -> set[object]:
    return {piece for piece in pieces(text) if not isinstance(piece, str)}


def _half_translated(document: Document) -> Iterator[Malformed]:
    """A text that is given by language, but not in every language that the lesson uses."""
    given: dict[Where, set[str]] = {}
    for where, _text in texts(document.data):
        if code := language.recognise(str(where[-1])):
            given.setdefault(where[:-1], set()).add(code)
    used = set[str]().union(*given.values())
    for where, codes in given.items():
        for code in sorted(used - codes):
            yield Malformed("This text has no translation into “{language}”.", language=code).under(*where)
