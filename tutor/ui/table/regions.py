"""Shares out the table between the seats, the middle, the hand and the prompt bar."""

from collections.abc import Callable

from tutor.rules.game import State
from tutor.ui.buttons import Button
from tutor.ui.geometry import Rect, square, take
from tutor.ui.table import hand, middle, prompt_bar, results, seats
from tutor.ui.table.card_layout import CardLayout

Answers = Callable[[Rect], None]


def lay_out(
    layout: CardLayout, room: Rect, answers: Answers | None, seconds_left: int | None, memory: Button | None
) -> None:
    """`answers` takes what it needs off the bottom of the room that it is given."""
    scene, metrics = layout.scene, layout.page.metrics
    if scene.state and shows_seats(layout, room):
        _round(layout, scene.state, room, answers, seconds_left, memory)
        return
    if answers:
        answers(room)
    elif scene.rows and not layout.table_input.draft.places:
        take(room, "bottom", prompt_bar.roomy_height(layout.page), metrics.gap)  # where the answers were
    if scene.stars is not None:
        results.stars(layout, scene.stars, room)
    elif scene.sheet:
        results.sheet(layout, scene.sheet, room)
    elif scene.sum:
        results.counted(layout, scene.sum, room)
    elif layout.table_input.draft.places:
        _cheering_child(layout, room)
        hand.lay_out(layout, take(room, "bottom", min(room.height // 2, metrics.px(290)), metrics.gap))
        middle.lay_out(layout, None, room)
    elif scene.rows:
        middle.lay_out(layout, None, room)
    else:
        results.picture(layout, room)


def _cheering_child(layout: CardLayout, room: Rect) -> None:
    """The child's own animal looks on from the side, where a few cards leave room for it."""
    scene, metrics = layout.scene, layout.page.metrics
    if scene.simple and scene.players and not (metrics.cramped or metrics.upright):
        side = take(room, "left", metrics.px(150))
        take(room, "right", side.width)
        layout.face(scene.seat, square(metrics.px(130), midbottom=side.move(0, -metrics.px(40)).midbottom))


def shows_seats(layout: CardLayout, room: Rect) -> bool:
    scene = layout.scene
    no_room = scene.sum is not None and room.height < 6 * seats.closed_height(layout)
    return scene.state is not None and scene.stars is None and scene.sheet is None and not no_room


def _round(
    layout: CardLayout,
    state: State,
    room: Rect,
    answers: Answers | None,
    seconds_left: int | None,
    memory: Button | None,
) -> None:
    scene, metrics = layout.scene, layout.page.metrics
    if answers:
        answers(room)
    elif not (state.over and metrics.cramped):
        bar = layout.free_in_toolbar or take(room, "bottom", prompt_bar.height(layout.page), metrics.gap // 2)
        if not state.over:
            prompt_bar.turn(layout, state, bar, seconds_left, memory)
    if not state.over:
        prompt_bar.running_sum(layout, state, room)
    hand.lay_out(layout, take(room, "bottom", _hand_height(layout, state, room), metrics.gap))
    places = seats.share_out(layout, state, room)
    if scene.sum:
        results.counted(layout, scene.sum, room)
    else:
        middle.lay_out(layout, state, room)
    seats.lay_out(layout, state, places)


def _hand_height(layout: CardLayout, state: State, room: Rect) -> int:
    count = len(layout.table_input.draft.places)
    if layout.scene.sum or (state.over and (len(state.hands) > 4 or not count)):
        share = 0.25
    elif layout.tiles:
        share = 0.38 if count > 20 else 0.31 if len(state.table) < 6 else 0.21
    else:
        share = 0.4 if not state.game.has_table else 0.35 if len(state.table) < 8 else 0.31
    return round(room.height * (share + 0.07 * layout.page.metrics.upright))
