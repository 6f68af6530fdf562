"""Printouts that take a while, as generators that pause between short pieces of the work."""

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.model import Lesson
from tutor.lessons.plans.model import Plan
from tutor.play.worksheet.task import Task
from tutor.play.worksheet.tasks import game_tasks, lesson_tasks
from tutor.rules.game import Game
from tutor.ui.paper.plan import plan_notes
from tutor.ui.paper.printout import Making, Printout
from tutor.ui.paper.task_layout import one_page_of
from tutor.ui.paper.worksheet import Heading, worksheet
from tutor.ui.theme import CardStyle
from tutor.words.games import course_name, game_name
from tutor.words.language import _
from tutor.words.names import plain

SHEETS = 10_000  # numbers that a sheet is given by chance


def finished(making: Making) -> Printout:
    try:
        while True:
            next(making)
    except StopIteration as stop:
        printout: Printout = stop.value
        return printout


def for_lesson(lesson: Lesson, card_style: CardStyle, seed: int | None = None) -> Making:
    """Raises `Malformed` if the lesson has nothing for a pencil."""
    tasks: list[Task] = []
    for task in lesson_tasks(lesson, seed):
        tasks.append(task)
        yield
    if not tasks:
        raise Malformed(
            "“{title}” has no task for a pencil. Make a worksheet for the game instead: {game}.",
            title=plain(lesson.title()),
            game=game_name(lesson.game.name),
        )
    course = lesson.id.partition("/")[0]
    under = course_name(course) if course in library.BUILT_IN else game_name(lesson.game.name)
    return worksheet(Heading(lesson.title(), under, _number(seed)), tasks, card_style, lesson.note)


def for_game(game: Game, seed: int, card_style: CardStyle) -> Making:
    tasks: list[Task] = []
    for task in game_tasks(game, seed):
        tasks.append(task)
        yield
    heading = Heading(game_name(game.name), _("Worksheet"), _number(seed))
    return worksheet(heading, one_page_of(tasks), card_style)


def for_plan(plan: Plan, card_style: CardStyle) -> Making:
    """Raises `Broken` if one of its lessons is."""
    notes = {}
    for entry in plan.lessons:
        notes[entry.id] = library.load(entry).note
        yield
    return plan_notes(plan, notes, card_style)


def _number(seed: int | None) -> str:
    return "" if seed is None else _("Sheet {number}").format(number=seed)
