"""Animates the table: travelling and carried cards, the arrow, things that hop or appear."""

import math
from collections.abc import Hashable

from tutor.play.scene import Mood, Scene
from tutor.play.table.offers import CLOSE
from tutor.play.table.spots import DISCARD, HAND, TABLE, Spot, Zone
from tutor.ui.app import App
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame
from tutor.ui.table import effects, pointing
from tutor.ui.table.card_layout import FACE, REVEAL, REVEAL_PACE, CardLayout
from tutor.ui.table.faces import Faces
from tutor.ui.table.scene_sounds import made_a_meld
from tutor.ui.table.speech_bubble import GUIDE
from tutor.ui.table.sprites import Placed, Sprites, carried

_OUT_OF_SIGHT = (0, 100_000)
_LANDING = 0.3  # seconds until the cards of a new meld have come together


class Animator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._sprites = Sprites()
        self.layout: CardLayout
        self.dock = Rect()
        self._laid_for: object = None
        self._carried: tuple[Spot, ...] = ()
        self._from = self._to = (0, 0)
        self.faces = Faces()
        self._pointing: pointing.Pointing | None = None
        self._sparkled = self._said = -math.inf
        self._saying = False
        self._sparkling: list[Rect] = []
        self._before: CardLayout | None = None  # until the layout after a finished meld has come
        self._hops: dict[Hashable, float] = {}
        self._pointed = self._revealed = self._cheered = -math.inf
        self._reveals_heard = 0

    @property
    def _still(self) -> bool:
        return self._app.store.settings.less_motion

    def set(self, layout: CardLayout, dock: Rect) -> None:
        """A new layout. After a resize the cards are simply where they belong."""
        resized = self._laid_for not in (None, layout.page.metrics)
        if self._before:
            self._sparkling, self._before = _new_melds(self._before, layout), None
        self.layout, self.dock, self._laid_for = layout, dock, layout.page.metrics
        self._carried = tuple(spot for spot in self._carried if spot in layout.placed)
        self._place(travel=not resized and not self._still)
        shown = pointing.pointing_for(layout)
        if shown != self._pointing:
            self._pointing, self._pointed = shown, -math.inf if self._still else self._app.clock()
        self.faces.watched = _card_in_play(layout)

    def reply(self, before: Scene, scene: Scene) -> None:
        now = self._app.clock()
        if scene.sayings != before.sayings:
            self._saying, self._said = bool(scene.sayings), now
        if self._still:
            return
        if made_a_meld(before, scene) and self._laid_for:
            self._before, self._sparkled = self.layout, now + _LANDING
        if scene.mood is Mood.POINT:
            self._pointed = now
        if scene.state and scene.state.outcome and before.state and not before.state.over:
            self._hops |= {(FACE, seat): now for seat in scene.state.outcome.winners}
            self._cheered = now if scene.names.you in scene.state.outcome.winners else self._cheered
        if scene.mood is Mood.OOPS:
            self._sprites.shake(now)
        if scene.mood in (Mood.HAPPY, Mood.CHEER) and scene.mood is not before.mood:
            self._hops[GUIDE] = now - effects.HOP + 1
            self._cheered = now if scene.mood is Mood.CHEER else self._cheered
        if scene.sum and not before.sum:  # hearts and stars on the cards would be counted as pips
            self._cheered = self._sparkled = -math.inf
        if (scene.sum, scene.stars, bool(scene.question)) != (
            before.sum,
            before.stars,
            bool(before.question),
        ):
            self._revealed, self._reveals_heard = now, 0

    def hop(self, key: Hashable) -> None:
        if not self._still:
            self._hops[key] = self._app.clock()

    def greet(self, seat: int) -> None:
        self.faces.tap(seat, self._app.clock())
        self.hop((FACE, seat))

    def point_again(self) -> None:
        self._pointed = -math.inf if self._still else self._app.clock()

    def hurry(self) -> None:
        self._sprites.hurry(self._app.clock())
        self._revealed = -math.inf

    def carry(self, spots: tuple[Spot, ...], start: Point, at: Point) -> None:
        carried_already = spots == self._carried
        self._carried, self._from, self._to, self.faces.watched = spots, start, at, at
        if carried_already:
            self._sprites.follow_pointer(self._under_pointer())
        else:
            self._place(travel=not self._still)

    def let_go(self, at: Point | None) -> tuple[tuple[Spot, ...], Spot | str | None]:
        """The cards that were carried, and where they were put."""
        target = self._target(at) if at and self._carried else None
        spots, self._carried = self._carried, ()
        return spots, target

    def update(self) -> bool:
        """Returns whether anything is moving."""
        now = self._app.clock()
        if self._laid_for is None:
            return True
        if self._saying and now > self._said + effects.SAYING:
            self._saying = False
            return True
        since = now - self._revealed
        shown = min(self.layout.reveals, int(since / REVEAL_PACE)) if since < math.inf else 0
        if shown > self._reveals_heard:
            self._reveals_heard = shown
            self._app.play_sound("tap" if self.layout.scene.stars is None else "star")
        self._hops = {key: start for key, start in self._hops.items() if now < start + effects.HOP}
        return (
            bool(self._hops)
            or self._sprites.moving(now)
            or (self._pointing is not None and now < self._pointed + pointing.SECONDS)
            or now < self._sparkled + effects.SPARKLES
            or now < self._cheered + effects.CONFETTI
            or (self.layout.reveals > 0 and since < (self.layout.reveals + 2) * REVEAL_PACE)
        )

    def layers(self) -> Frame:
        now, metrics = self._app.clock(), self.layout.page.metrics
        layers = self._drop_lights() + self._sprites.layers(now, metrics.card_style, self.layout.tiles)
        layers += effects.confetti(now - self._cheered, metrics)
        state = self.layout.scene.state
        # After the round, or with more players, there are cards or a neighbour beside the name.
        in_one_line = state is not None and not state.over and len(state.hands) <= 3
        for seat, words in self.layout.scene.sayings:
            if seat in self.layout.name_rects and self._saying:
                layers += effects.saying(words, self.layout.name_rects[seat], metrics, in_one_line)
        if self._pointing and not self._carried:
            layers += self._pointing.layers(now - self._pointed, metrics)
        for meld in self._sparkling:
            layers += effects.sparkles(meld, now - self._sparkled, metrics)
        return layers

    def offsets(self) -> dict[Hashable, Point]:
        now, metrics = self._app.clock(), self.layout.page.metrics
        offsets = {key: effects.hop(now - start, metrics) for key, start in self._hops.items()}
        for index in range(self.layout.reveals):
            since = now - self._revealed - (index + 1) * REVEAL_PACE
            offsets[REVEAL, index] = _OUT_OF_SIGHT if since < 0 else effects.hop(since * 2, metrics, 0.5)
        return offsets

    def _place(self, travel: bool) -> None:
        goals = [each for spot, each in self.layout.placed.items() if spot not in self._carried]
        self._sprites.place(goals + self._under_pointer(), self.dock, self._app.clock(), travel)

    def _under_pointer(self) -> list[Placed]:
        """The carried cards, gathered round the one that was grabbed."""
        lifted = [self.layout.placed[spot] for spot in self._carried]
        if not lifted:
            return []
        grabbed = min((each.rect for each in lifted), key=lambda rect: math.dist(rect.center, self._from))
        x, y = grabbed.move(self._to[0] - self._from[0], self._to[1] - self._from[1]).topleft
        step = grabbed.width * (1 if self.layout.tiles else 0.45)
        return [
            carried(
                each, (x + round((index - (len(lifted) - 1) / 2) * step) - each.rect.left, y - each.rect.top)
            )
            for index, each in enumerate(lifted)
        ]

    def _target(self, at: Point) -> Spot | str | None:
        close = self.layout.page.find(CLOSE)
        if close and close.rect.collidepoint(at):
            return CLOSE
        return self.layout.target_at(at, self._carried.__contains__)

    def _drop_lights(self) -> Frame:
        if not self._carried:
            return []
        layout, metrics, source = self.layout, self.layout.page.metrics, self._carried[0]
        under = self._target(self._to)
        if source.zone in (Zone.STOCK, Zone.DISCARD):
            zones = (Zone.HAND, Zone.SEAT, Zone.DISCARD) if layout.dealing else (Zone.HAND,)
        else:
            zones = (Zone.HAND, Zone.ROW, Zone.DISCARD)
        return [
            effects.drop_light(
                layout.areas[spot].inflate(metrics.gap, metrics.gap)
                if spot.zone is Zone.DISCARD
                else layout.areas[spot],
                metrics,
                isinstance(under, Spot) and under.whole == spot,
            )
            for spot, _ in layout.targets
            if spot.zone in zones and spot == spot.whole and spot not in (source.whole, TABLE)
        ]


def _card_in_play(layout: CardLayout) -> Point | None:
    cards = layout.placed
    marked = next(
        (each for each in cards.values() if each.glow or each.fault or each.is_new), cards.get(DISCARD)
    )
    return marked.rect.center if marked else None


def _new_melds(before: CardLayout, now: CardLayout) -> list[Rect]:
    """Where cards have just come together: in the hand, or else on the table."""

    new = [each.rect for each in now.placed.values() if each.is_new or (each.glow and each.place == HAND)]
    if in_hand := [meld for meld in now.melds if any(map(meld.colliderect, new))]:
        return in_hand
    state = before.scene.state
    known = {card for meld in state.table for card in meld.cards} if state else set()
    rows = {
        spot.whole
        for spot, each in now.placed.items()
        if spot.zone in (Zone.ROW, Zone.SHOWN) and each.card not in known
    }
    rects = [[each.rect for each in now.placed.values() if each.place == row] for row in rows]
    return [row[0].unionall(row) for row in rects] or now.melds
