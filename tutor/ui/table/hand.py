"""The hand of the player at the bottom, between their badge and their goal. Melds stand apart in it."""

from tutor.cards.card import Cards, without
from tutor.play.scene import Area
from tutor.play.table.goal import EmptyHand, goal_of
from tutor.play.table.hand_order import groups_of
from tutor.play.table.spots import HAND, Zone
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.fit_rows import fit_hand
from tutor.ui.geometry import Rect, take
from tutor.ui.table import badges, goal_panel
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _

Mark = tuple[int, bool]  # the number of a card's group, and whether that is a whole meld
_MOST_WITH_PAIRS_APART = 8


def lay_out(layout: CardLayout, whole: Rect) -> None:
    scene, draft = layout.scene, layout.table_input.draft
    area = (
        _between_badge_and_goal(layout, scene.state, whole.copy()) if scene.state else _alone(layout, whole)
    )
    _ground(layout, area)
    _as_target(layout, area, whole)
    marks: list[Mark | None] = (
        [None] * len(draft.places) if scene.curtain else _group_marks(layout, draft.places)
    )
    to_come = badges.still_to_deal(layout, scene.state, scene.seat) if scene.state else 0
    places = _places(layout, area, marks + [None] * to_come)
    for empty in places[len(marks) :]:
        layout.outline(empty)
    filled = draft.places_of_hand()
    rects = [places[at] for at in filled]
    _groups(layout, places[: len(marks)], [mark if at in filled else None for at, mark in enumerate(marks)])
    _cards(layout, rects)
    in_play = scene.state is not None and not scene.state.over and not scene.curtain
    if (in_play or layout.playing) and not layout.dealing and not scene.sum:
        layout.card_controls(HAND, draft.hand, rects)


def _between_badge_and_goal(layout: CardLayout, state: State, area: Rect) -> Rect:
    """On a screen that is held upright they stand over the hand, which needs the whole width."""
    metrics, width = layout.page.metrics, badges.own_badge_width(layout)
    upright = metrics.upright
    beside = take(area, "top", area.height * 2 // 5, metrics.px(4)) if upright else area
    badge = take(beside, "left", width, metrics.gap)
    # While there is no goal to show, the three or more players can sit in a real ring.
    badges.own_badge(
        layout, state, badge.move_to(centerx=area.centerx) if upright and layout.dealing else badge
    )
    goal = None if layout.scene.curtain else goal_of(layout.scene, layout.table_input.draft)
    place = take(beside, "right", 2 * width if upright else min(width, metrics.px(160)), metrics.gap)
    if goal and goal != EmptyHand(0) and not layout.scene.sum:
        goal_panel.lay_out(layout.page, goal, place)
    return area


def _alone(layout: CardLayout, area: Rect) -> Rect:
    """With no table, a rack is only as large as its tiles need."""
    if not layout.tiles:
        return area
    metrics, count = layout.page.metrics, len(layout.table_input.draft.places)
    width, height = metrics.px(60 + 92 * count), metrics.px(170 if count < 12 else 290)
    return area.inflate(min(0, width - area.width), min(0, height - area.height))


def _ground(layout: CardLayout, area: Rect) -> None:
    scene = layout.scene
    lit = Area.HAND in scene.lit_areas or (scene.seat in scene.lit_seats and layout.dealing)
    if layout.tiles:
        layout.page.panel(area, theme.WOOD, border=theme.SUN if lit else (132, 86, 48), shadow=True)
    elif lit or (layout.dealing and scene.acting and not layout.table_input.draft.hand and not scene.simple):
        layout.outline(area, lit)


def _as_target(layout: CardLayout, area: Rect, whole: Rect) -> None:
    held = layout.table_input.held
    layout.areas[HAND] = area
    layout.targets.append((HAND, whole.inflate(0, 4 * layout.page.metrics.gap)))
    if (layout.dealing and layout.scene.acting) or (held and held[0].zone is not Zone.HAND):
        layout.control(HAND, whole, _("Your hand"))


def _places(layout: CardLayout, area: Rect, marks: list[Mark | None]) -> list[Rect]:
    metrics = layout.page.metrics
    inside = area.inflate(-2 * metrics.gap, -metrics.gap)
    take(inside, "top", inside.height // 12)  # for a card that is lifted
    take(inside, "bottom", metrics.px(6))
    # The youngest see their pairs apart too, where the hand can spare the room.
    is_roomy = len(marks) <= _MOST_WITH_PAIRS_APART or inside.width >= len(marks) * metrics.px(80)
    pairs_too = layout.scene.simple and is_roomy
    melds = [mark if mark and (mark[1] or pairs_too) else None for mark in marks]
    breaks = frozenset(at for at in range(len(marks) - 1) if melds[at] != melds[at + 1])
    return fit_hand(
        len(marks), inside, metrics.px(84 if layout.tiles else 160), metrics.gap, layout.tiles, breaks
    )


def _cards(layout: CardLayout, rects: list[Rect]) -> None:
    scene, hand = layout.scene, layout.table_input.draft.hand
    counted = list(without(hand, badges.not_being_counted(layout, hand, scene.seat)))
    new = [] if scene.curtain else list(layout.table_input.new_cards)
    for at, (card, rect) in enumerate(zip(hand, rects, strict=True)):
        if card in counted:
            counted.remove(card)
            continue
        if is_new := card in new and card not in hand[at + 1 :]:
            new.remove(card)
        layout.put(card, HAND.card(at), rect, up=not scene.curtain, is_new=is_new)


def _group_marks(layout: CardLayout, cards: Cards) -> list[Mark | None]:
    marks: list[Mark | None] = [None] * len(cards)
    for number, group in enumerate(groups_of(layout.scene)):
        for card in group.cards:
            at = next((at for at, there in enumerate(cards) if there == card and not marks[at]), None)
            if at is not None:
                marks[at] = (number, group.complete)
    return marks


def _groups(layout: CardLayout, places: list[Rect], marks: list[Mark | None]) -> None:
    """A meld lies on a green mat, and a near-meld on half a blue one, so they differ by more than colour."""
    metrics, start = layout.page.metrics, 0
    for at, mark in enumerate(marks):
        following = places[at + 1] if at + 1 < len(places) and places[at + 1].top == places[at].top else None
        if following and marks[at + 1] == mark:
            continue
        box, start = places[start].union(places[at]), at + 1
        if mark and mark[1]:
            layout.page.panel(box.inflate(metrics.px(12), metrics.px(12)), theme.LEAF, metrics.px(14))
            layout.melds.append(box)
        elif mark and not layout.scene.sum:
            mat = take(box.inflate(metrics.px(12), metrics.px(16)), "bottom", box.height // 2)
            if following:  # so that two mats never run together
                mat.width = min(mat.width, following.left - metrics.px(12) - mat.left)
            layout.page.panel(mat, theme.SKY, metrics.px(14))
