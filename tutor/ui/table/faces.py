"""Brings the guide and the players to life: they blink, watch the card in play, and answer a tap."""

from collections.abc import Hashable

from tutor.play.players import Player
from tutor.play.scene import Mood, Scene
from tutor.rules.game import Did, Phase
from tutor.ui.art import characters
from tutor.ui.art.characters import Expression
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Image

_DELIGHT = 1.2  # seconds, after a tap
_GOOD_NEWS = (Did.TOOK, Did.LAID, Did.ADDED, Did.SWAPPED, Did.BOUGHT, Did.PLAYED_TILES)


class Faces:
    """`watched` is where the card in play is."""

    def __init__(self) -> None:
        self.watched: Point | None = None
        self._tapped: dict[Hashable, float] = {}

    def tap(self, who: Hashable, now: float) -> None:
        self._tapped[who] = now

    def player(self, scene: Scene, seat: int, player: Player, rect: Rect, now: float) -> Image:
        delighted = 0 < now - self._tapped.get(seat, -_DELIGHT) < _DELIGHT
        expression = Expression.CHEER if delighted else expression_of(scene, seat)
        blink = characters.is_blinking(player.picture, now)
        return characters.portrait(
            player.picture, rect.width, expression, blink, self._gaze(rect), player.hat
        )

    def guide(self, scene: Scene, rect: Rect, now: float) -> Image:
        mood = "comfort" if has_lost(scene) and scene.mood is Mood.TALK else scene.mood
        return characters.guide(mood, rect.width, characters.is_blinking("owl", now), self._gaze(rect))

    def _gaze(self, face: Rect) -> Point:
        if self.watched is None:
            return 0, 0
        across, down = self.watched[0] - face.centerx, self.watched[1] - face.centery
        reach = max(abs(across), abs(down), 1)
        return round(across / reach), round(down / reach)


def has_lost(scene: Scene) -> bool:
    outcome = scene.state and scene.state.outcome
    return bool(outcome and outcome.winners and scene.names.you not in (*outcome.winners, None))


def expression_of(scene: Scene, seat: int) -> Expression:
    state, mine = scene.state, seat == scene.seat
    if state and state.outcome and state.outcome.winners:
        return Expression.CHEER if seat in state.outcome.winners else Expression.SAD
    if scene.mood in (Mood.HAPPY, Mood.CHEER):
        return Expression.CHEER if mine else Expression.HAPPY
    if scene.mood is Mood.OOPS and mine:
        return Expression.SURPRISED
    if state is None or state.phase is Phase.DEAL:
        return Expression.CALM
    if mine and state.log and state.log[-1].did is Did.TOOK and state.log[-1].seat == seat and scene.groups:
        fits = any(state.log[-1].cards[0] in group.cards for group in scene.groups)
        return Expression.HAPPY if fits else Expression.THINK
    if state.log and state.log[-1].did in _GOOD_NEWS:
        return Expression.HAPPY if state.log[-1].seat == seat else Expression.SURPRISED
    return Expression.THINK if seat == state.actor and not mine else Expression.CALM
