"""Shares out the table between the seats, the middle, the prompt bar and the hand."""

from collections.abc import Callable

from tutor.rules.game import State
from tutor.ui.geometry import Rect, take
from tutor.ui.table import hand, middle, prompt_bar, results, seats
from tutor.ui.table.card_layout import CardLayout

Answers = Callable[[Rect], None]


def lay_out(layout: CardLayout, room: Rect, answers: Answers | None, seconds_left: int | None) -> None:
    """`answers` takes what it needs off the bottom of the room that it is given."""
    scene, gap = layout.scene, layout.page.metrics.gap
    alone = scene.stars is not None or scene.sheet is not None
    if scene.state and not alone:
        _round(layout, scene.state, room, answers, seconds_left)
        return
    if answers:
        answers(room)
    if scene.stars is not None:
        results.stars(layout, scene.stars, room)
    elif scene.sheet:
        results.sheet(layout, scene.sheet, room)
    elif scene.sum:
        results.counted(layout, scene.sum, room)
    elif scene.hand:
        hand.lay_out(layout, take(room, "bottom", room.height * (5 if scene.rows else 6) // 12, gap))
        middle.lay_out(layout, None, room)
    elif scene.rows:
        middle.lay_out(layout, None, room)
    else:
        results.emblem(layout, room)


def _round(
    layout: CardLayout, state: State, room: Rect, answers: Answers | None, seconds_left: int | None
) -> None:
    scene, metrics = layout.scene, layout.page.metrics
    closed = seats.closed_height(layout)
    if scene.sum and room.height < 6 * closed:
        # There is no room for the hands too.
        if answers:
            answers(room)
        results.counted(layout, scene.sum, room)
        return
    face_up = state.hands_shown or (scene.open_hands and not layout.dealing)
    crowd = len(state.hands) > 4 and not scene.sum
    share = (0.42 if state.over else 0.3) if crowd else 0.26 if state.over and not scene.sum else 0.22
    top = take(room, "top", max(closed, round(room.height * share)) if face_up else closed, metrics.gap)
    if answers and not scene.acting:
        answers(room)
    if not state.over:
        if not (prompt_bar.is_asked(layout) and metrics.cramped):
            prompt_bar.turn(
                layout,
                state,
                take(room, "bottom", prompt_bar.turn_height(layout.page), metrics.px(4)),
                seconds_left,
            )
        prompt_bar.running_sum(layout, state, room)
    hand.lay_out(layout, take(room, "bottom", round(room.height * _hand_share(layout, state)), metrics.gap))
    if answers and scene.acting:
        answers(room)
    if scene.sum:
        results.counted(layout, scene.sum, room)
    else:
        middle.lay_out(layout, state, room)
    seats.others(layout, state, top, face_up)


def _hand_share(layout: CardLayout, state: State) -> float:
    if layout.scene.sum:
        return 0.3
    if layout.tiles:
        return 0.38 if len(state.table) < 6 else 0.29
    return 0.5 if not state.game.has_table else 0.44 if len(state.table) < 8 else 0.38
