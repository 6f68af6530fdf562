"""The bar under the hand: the steps of the turn and a running count, or the answers to a question."""

from collections.abc import Callable
from functools import partial

from tutor.lessons.signs import Sign
from tutor.play.scene import Area, Choose
from tutor.play.table.offers import current_steps, steps_of
from tutor.rules.game import Phase, State, TurnStep
from tutor.ui import theme
from tutor.ui.art import icons, signs
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.images import Image
from tutor.ui.page import Page
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.results import working
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.names import part_name, step_name

_STEP_ICONS = {
    TurnStep.DRAW: "draw",
    TurnStep.LAY: "lay",
    TurnStep.DISCARD: "discard",
    TurnStep.PLAY_TILES: "lay",
    TurnStep.DRAW_INSTEAD: "draw",
    TurnStep.PASS_INSTEAD: "pass",
    TurnStep.LAY_OFF: "lay",
}
_SIGNS = {"check": Sign.YES, "cross": Sign.NO, "set": Sign.SET, "run": Sign.RUN}
_DIGITS = "1234567890"


def height(page: Page) -> int:
    """That of a row of answers, so that a question does not resize the table, unless room is short."""
    metrics = page.metrics
    return metrics.line + metrics.px(8) if metrics.cramped else metrics.button


def roomy_height(page: Page) -> int:
    return max(page.metrics.button, page.metrics.px(104))


def turn(
    layout: CardLayout, state: State, area: Rect, seconds_left: int | None, memory: Button | None
) -> None:
    """`memory` stands beside the steps if there is room. It is in the menu too."""
    page, metrics, now = layout.page, layout.page.metrics, current_steps(layout.scene)
    parts = [(_whose_turn(layout, state), "", False)]
    parts += [(step_name(each), _STEP_ICONS[each], each in now) for each in steps_of(state)]
    if seconds_left is not None:
        parts.append((f"{seconds_left // 60}:{seconds_left % 60:02}", "clock", False))
    icon = metrics.text if metrics.cramped else metrics.line
    widths = [
        page.measure(words, bold=True).width + 2 * metrics.gap + (icon + metrics.px(6)) * bool(name)
        for words, name, _ in parts
    ]
    if memory and area.height >= metrics.button:
        width = memory.width(page)
        if area.width - width - metrics.gap > sum(widths[1:]) + 10 * metrics.text:
            beside = area.width - 2 * (width + metrics.gap) > sum(widths[1:]) + 10 * metrics.text
            memory.place(page, take(area, "right", width, metrics.gap))
            take(area, "left", (width + metrics.gap) * beside)
    area = area.inflate(0, min(0, metrics.line + metrics.px(16) - area.height))
    left_over = area.width - sum(widths[1:]) - len(parts) * metrics.px(6)
    if left_over < widths[0] and state.turn == layout.names.you:  # a name can be cut short, but not this
        del parts[0], widths[0]
    else:
        widths[0] = min(widths[0], left_over)
    track = Rect(0, 0, sum(widths) + len(parts) * metrics.px(6), area.height).move_to(center=area.center)
    page.panel(
        track,
        (0, 0, 0, 0) if layout.free_in_toolbar else SHADE,
        track.height,
        border=theme.SUN if Area.STEPS in layout.scene.lit_areas else None,
    )
    inside = track.inflate(-metrics.px(6), -metrics.px(6))
    for (words, name, lit), width in zip(parts, widths, strict=True):
        box, ink = take(inside, "left", width, metrics.px(6)), theme.INK if lit else theme.WHITE
        if lit and layout.scene.simple:
            # A lit pill would be tapped as a button.
            ink, line = theme.WHITE, take(box.inflate(-2 * metrics.gap, 0), "bottom", metrics.px(4))
            page.panel(line, theme.LEAF if state.turn == layout.names.you else theme.SAND)
        elif lit:
            page.panel(box, theme.LEAF if state.turn == layout.names.you else theme.SAND, box.height)
        box = box.inflate(-2 * metrics.gap, 0)
        if name:
            page.picture(
                square(icon, center=take(box, "left", icon, metrics.px(6)).center),
                icons.icon(name, icon, ink),
                True,
            )
        page.text(box, words, ink, bold=lit or not name, trim=not name)


def _whose_turn(layout: CardLayout, state: State) -> str:
    mine, name = state.turn == layout.names.you, layout.names[state.turn]
    if state.phase is Phase.DEAL:
        return _("You deal") if mine else _("{name} deals").format(name=name)
    return _("Your turn") if mine else _("{name} plays").format(name=name)


def running_sum(layout: CardLayout, state: State, room: Rect) -> None:
    """Takes a line off the bottom of `room`, in the games that have such a sum."""
    page, scene = layout.page, layout.scene
    # While another player's turn is shown tile by tile, the draft holds their melds.
    is_own = state.actor == scene.seat and not layout.table_input.replaying
    rows = layout.table_input.draft.built if is_own else tuple(meld.cards for meld in state.table)
    sum_ = state.game.running_sum(state, scene.seat, rows)
    if sum_ is None or state.phase is Phase.DEAL or not scene.shows_count:
        return
    box = take(room, "bottom", page.metrics.line, page.metrics.px(2))
    if scene.curtain or scene.question:
        return
    aim = state.game.aim(sum_)
    goal = "" if aim is None else words_for(state.game).aim(aim)
    whole = f"{working(sum_)} = {sum_.total}" if len(sum_.terms) > 1 else str(sum_.total)
    versions = [f"{part_name(sum_.part)}: {text}" for text in (f"{whole}  ·  {goal}", whole, sum_.total)]
    shown = versions[1:] if state.phase is Phase.LAY_OFF else versions
    page.text(
        box,
        next((v for v in shown if page.measure(v, bold=True).width <= box.width), shown[-1]),
        theme.WHITE,
        bold=True,
    )


def choices(layout: CardLayout, question: Choose, answer: Callable[[int], None], roomy: bool) -> list[Button]:
    metrics = layout.page.metrics
    return [
        Button(
            ("choice", index),
            f"{index + 1}:  {label}" if metrics.projector else label,
            question.icons[index] if question.icons else "",
            partial(answer, index),
            Tone.PRIMARY if index == layout.scene.lit_choice else Tone.PLAIN,
            metrics.speech if roomy else None,
            _picture(layout, question.icons[index], roomy) if question.icons else None,
        )
        for index, label in enumerate(question.labels)
    ]


def _picture(layout: CardLayout, icon: str, roomy: bool) -> Image | None:
    """The same picture as in the bubble, where there is one."""
    page, sign = layout.page, _SIGNS.get(icon)
    size = (roomy_height(page) if roomy else page.metrics.button) * 3 // 4
    return signs.picture(sign, size, page.metrics.card_style) if sign else None


def buttons(layout: CardLayout, room: Rect, offered: list[Button], roomy: bool) -> None:
    """Takes what they need off the bottom of `room`, unless they fit in the toolbar."""
    page, free = layout.page, layout.free_in_toolbar
    if free and len(offered) * (max(each.width(page) for each in offered) + page.metrics.gap) < free.width:
        widest = max(page.metrics.px(190), *(each.width(page) for each in offered))
        for button, rect in zip(offered, columns(free, len(offered), page.metrics.gap, widest), strict=True):
            button.place(page, rect)
        return
    rects = flow_buttons(page, offered, room.width, least=page.metrics.px(190 if len(offered) < 5 else 110))
    if roomy and rects[-1].top == 0:
        rects = [Rect(*rect.topleft, rect.width, max(rect.height, roomy_height(page))) for rect in rects]
    row = take(room, "bottom", rects[-1].bottom, page.metrics.gap if roomy else page.metrics.gap // 2)
    for button, rect in zip(offered, rects, strict=True):
        button.place(page, rect.move(*row.topleft))


def number_pad(page: Page, room: Rect, typed: str, type_: Callable[[str], None]) -> None:
    """`type_` gets the number as it is after each press."""
    metrics = page.metrics
    row = take(room, "bottom", max(metrics.button, metrics.px(62)), metrics.gap)
    cells = columns(row, len(_DIGITS) + 3, metrics.px(6), metrics.px(76))
    display = cells[0].union(cells[1]).inflate(-metrics.px(6), 0)
    page.panel(display, theme.FELT_DARK, border=theme.SUN)
    page.text(display, typed or "?", theme.WHITE, metrics.title, bold=True)
    for digit, cell in zip(_DIGITS, cells[2:], strict=False):
        Button(("digit", digit), digit, "", partial(type_, typed + digit), size=metrics.speech).place(
            page, cell
        )
    Button("erase", "", "erase", partial(type_, typed[:-1]) if typed else None).place(page, cells[-1])
