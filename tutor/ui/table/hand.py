"""The hand of the player at the bottom of the table."""

from tutor.cards.card import Cards, without
from tutor.play.scene import Area
from tutor.play.table.hand_order import groups_of
from tutor.play.table.spots import HAND, Zone
from tutor.ui import theme
from tutor.ui.fit_rows import fit_hand
from tutor.ui.geometry import Rect, take
from tutor.ui.table import badges
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _

_GROUP_COLOURS = (theme.LEAF, theme.SKY, (255, 170, 200), (255, 190, 120), (205, 180, 255))

Mark = tuple[int, bool]


def lay_out(layout: CardLayout, whole: Rect) -> None:
    scene, hand = layout.scene, layout.table_input.draft.hand
    area = _beside_badge(layout, whole.copy())
    _ground(layout, area)
    _as_target(layout, area, whole)
    marks = [] if scene.curtain else _group_marks(layout, hand)
    rects = _card_rects(layout, area, marks)
    _cards(layout, rects, marks)
    in_play = scene.state is not None and not scene.state.over and not scene.curtain
    if (in_play or layout.playing) and not layout.dealing and not scene.sum:
        layout.card_controls(HAND, hand, rects)


def _beside_badge(layout: CardLayout, area: Rect) -> Rect:
    """A short hand is centred on the table, and a long one on what the badge leaves."""
    if state := layout.scene.state:
        width, gap = badges.own_badge_width(layout), layout.page.metrics.gap
        badges.own_badge(layout, state, take(area, "left", width, gap))
        if not layout.tiles and (len(layout.table_input.draft.hand) + 1) * area.height / 1.4 < area.width:
            take(area, "right", width + gap)
    return area


def _ground(layout: CardLayout, area: Rect) -> None:
    scene = layout.scene
    lit = Area.HAND in scene.lit_areas or (scene.seat in scene.lit_seats and layout.dealing)
    if layout.tiles:
        layout.page.panel(area, theme.WOOD, border=theme.SUN if lit else (132, 86, 48), shadow=True)
    elif lit or (layout.dealing and scene.acting and not layout.table_input.draft.hand):
        layout.outline(area, lit)


def _as_target(layout: CardLayout, area: Rect, whole: Rect) -> None:
    held = layout.table_input.held
    layout.areas[HAND] = area
    layout.targets.append((HAND, whole.inflate(0, 4 * layout.page.metrics.gap)))
    if (layout.dealing and layout.scene.acting) or (held and held[0].zone is not Zone.HAND):
        layout.control(HAND, whole, _("Your hand"))


def _card_rects(layout: CardLayout, area: Rect, marks: list[Mark | None]) -> list[Rect]:
    metrics, state = layout.page.metrics, layout.scene.state
    inside = area.inflate(-2 * metrics.gap, -metrics.gap)
    take(inside, "top", inside.height // 16)
    take(inside, "bottom", metrics.px(8) if marks else 0)
    ends = frozenset(
        at for at in range(len(marks) - 1) if state and state.over and marks[at] != marks[at + 1]
    )
    count, widest = len(layout.table_input.draft.hand), metrics.px(84 if layout.tiles else 132)
    return fit_hand(count, inside, widest, metrics.gap, layout.tiles, ends)


def _cards(layout: CardLayout, rects: list[Rect], marks: list[Mark | None]) -> None:
    scene, hand = layout.scene, layout.table_input.draft.hand
    counted = list(without(hand, badges.not_being_counted(layout, hand, scene.seat)))
    for at, (card, rect) in enumerate(zip(hand, rects, strict=True)):
        if card in counted:
            counted.remove(card)
            continue
        layout.put(card, HAND.card(at), rect, up=not scene.curtain)
        if marks and (mark := marks[at]):
            joined = at + 1 < len(rects) and rects[at + 1].top == rect.top
            reach = rects[at + 1].left - rect.left if joined else rect.width
            _underline(layout, rect, reach, mark, joined and marks[at + 1] == mark)


def _group_marks(layout: CardLayout, hand: Cards) -> list[Mark | None]:
    """For each card, the number of its group and whether that is a whole meld."""
    marks: list[Mark | None] = [None] * len(hand)
    for number, group in enumerate(groups_of(layout.scene)):
        for card in group.cards:
            at = next((at for at, there in enumerate(hand) if there == card and not marks[at]), None)
            if at is not None:
                marks[at] = (number, group.complete)
    return marks if any(marks) else []


def _underline(layout: CardLayout, card: Rect, reach: int, mark: Mark, goes_on: bool) -> None:
    """A meld gets a bar, and a near-meld a row of dots, so that they differ by more than colour."""
    metrics = layout.page.metrics
    thick, colour = metrics.px(7), _GROUP_COLOURS[mark[0] % len(_GROUP_COLOURS)]
    length = reach + thick if goes_on else min(reach, card.width) - thick
    bar = Rect(card.left, card.bottom + metrics.px(3), max(thick, length), thick)
    if mark[1]:
        layout.page.panel(bar, colour)
        return
    dots = max(1, (bar.width - thick) // (2 * thick))
    for dot in range(dots):
        layout.page.panel(Rect(bar.left + dot * (bar.width - thick) // dots, bar.top, thick, thick), colour)
