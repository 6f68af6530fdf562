"""What the class sees of a plan: its aims, and its parts in a list."""

from collections.abc import Callable
from functools import partial

from tutor.cards.notation import read_cards
from tutor.lessons.plans import model
from tutor.play.plan_run import PlanRun
from tutor.ui import theme
from tutor.ui.art import figures, icons, shapes
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import stacked
from tutor.ui.page import Page
from tutor.ui.teachers.card_rows import place_cards
from tutor.words.language import _

_USUAL_PICTURE = read_cards("7H 7S 7D")
_ICONS = {
    model.LessonPart: "projector",
    model.DemonstrationPart: "eye",
    model.RulesPart: "book",
    model.GroupsPart: "people",
    model.TalkPart: "speak",
}


def aims(page: Page, room: Rect, run: PlanRun) -> None:
    """With what to bring, at the opening. Aims that there is no room for are only in the notes."""
    metrics, plan, gap = page.metrics, run.plan, page.metrics.gap
    top = take(room, "top", min(room.height // 5, metrics.px(130)), gap)
    mood = "cheer" if run.over else "point"
    page.picture(spot := take(top, "left", top.height, 2 * gap), figures.guide(mood, spot.height), solid=True)
    if run.over:
        heading = _("Well done! Can you do this now?") if plan.aims else _("Well done, everybody!")
    else:
        heading = _("Today we will learn this") if plan.aims else _("Welcome! Today we play cards.")
    page.text(top, heading, theme.FELT_DARK, metrics.title, True, "midleft")
    lines = [("question" if run.over else "target", aim()) for aim in plan.aims]
    page.speech = " ".join((heading, *(words for _icon, words in lines)))
    if plan.bring and not run.over:
        words = plan.bring()
        width = room.width - metrics.line - 4 * gap
        height = min(page.measure(words, width=width).height, 3 * metrics.line)
        box = take(room, "bottom", height + 2 * gap, gap)
        page.panel(box, theme.SAND)
        _line(page, box.inflate(-2 * gap, -2 * gap), "cards", words, metrics.text)
    room = room.inflate(-2 * gap, 0)
    width = room.width - metrics.line - 2 * gap
    heights = [page.measure(words, metrics.speech, width=width).height for _icon, words in lines]
    spacing = max(gap // 2, min(gap * 3 // 2, (room.height - sum(heights)) // (len(lines) + 1)))
    take(room, "top", spacing)
    for (icon, words), height in zip(lines, heights, strict=True):
        if room.height >= metrics.line:
            _line(page, take(room, "top", min(height, room.height), spacing), icon, words, metrics.speech)
    if room.height > metrics.px(110):
        place_cards(page, room.inflate(0, -gap), (plan.picture or _USUAL_PICTURE,))


def _line(page: Page, box: Rect, icon: str, words: str, size: int) -> None:
    side = page.metrics.line
    spot = square(side, center=take(box, "left", side, 2 * page.metrics.gap).center)
    page.picture(spot, icons.icon(icon, side, theme.FELT), solid=True)
    page.text(box, words, size=size, anchor="midleft", trim=True)


def parts(page: Page, room: Rect, run: PlanRun, open_part: Callable[[int], None]) -> None:
    """As many as there is room for, around the one that is next."""
    metrics, count = page.metrics, len(run.plan.parts)
    holds = min(count, room.height // max(metrics.line + metrics.px(4), metrics.px(48)))
    height = min(room.height // holds, metrics.button * 5 // 4)
    first = max(0, min(run.at - holds // 3, count - holds))
    for index in range(first, first + holds):
        row = take(room, "top", height)
        _part(page, row, run, index)
        page.control(("part", index), row, run.plan.parts[index].title(), partial(open_part, index))
    assert run.part
    page.speech = run.part.title()


def _part(page: Page, row: Rect, run: PlanRun, index: int) -> None:
    metrics, part, is_next = page.metrics, run.plan.parts[index], index == run.at
    if is_next or index % 2:
        page.panel(row, theme.SUN if is_next else (*theme.SAND, 110))
    inside, side = row.inflate(-3 * metrics.gap, 0), metrics.line - metrics.px(4)
    ink = theme.MUTED if index in run.done and not is_next else theme.INK
    picture = icons.icon(_ICONS[type(part)], side * 9 // 10, theme.INK if is_next else theme.FELT)
    if index in run.done:
        picture = stacked(shapes.disc(side, theme.LEAF), icons.icon("check", side * 7 // 10, theme.INK))
    page.picture(square(side, center=take(inside, "left", side, 2 * metrics.gap).center), picture, solid=True)
    if part.minutes:
        minutes = _("{minutes} min").format(minutes=part.minutes)
        page.text(take(inside, "right", page.measure(minutes).width, metrics.gap), minutes, ink)
    line = inside.inflate(0, metrics.line - inside.height)
    page.text(line, part.title(), ink, bold=is_next, anchor="midleft", trim=True)
