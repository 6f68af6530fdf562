"""Animates the table: travelling and carried cards, the arrow, things that hop or appear."""

import math
from collections.abc import Hashable

from tutor.play.scene import Mood, Scene
from tutor.play.table.offers import CLOSE
from tutor.play.table.spots import END, TABLE, Spot, Zone
from tutor.ui.app import App
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame
from tutor.ui.table import effects
from tutor.ui.table.bars import GUIDE
from tutor.ui.table.card_layout import REVEAL, REVEAL_PACE, CardLayout
from tutor.ui.table.sprites import Placed, Sprites, carried

_OUT_OF_SIGHT = (0, 100_000)


class Animator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._sprites = Sprites()
        self.layout: CardLayout
        self.dock = Rect()
        self._laid_for: object = None
        self._carried: tuple[Spot, ...] = ()
        self._from = self._to = (0, 0)
        self._arrow: tuple[Point, Point] | None = None
        self._hops: dict[Hashable, float] = {}
        self._pointed = self._revealed = self._cheered = -math.inf
        self._reveals_heard = 0

    @property
    def _still(self) -> bool:
        return self._app.store.settings.less_motion

    def set(self, layout: CardLayout, dock: Rect) -> None:
        """A new layout. After a resize the cards are simply where they belong."""
        resized = self._laid_for not in (None, layout.page.metrics)
        self.layout, self.dock, self._laid_for = layout, dock, layout.page.metrics
        self._carried = tuple(spot for spot in self._carried if spot in layout.placed)
        self._place(travel=not resized and not self._still)
        arrow = self._arrow_ends()
        if arrow != self._arrow:
            self._arrow, self._pointed = arrow, -math.inf if self._still else self._app.clock()

    def reply(self, before: Scene, scene: Scene) -> None:
        now = self._app.clock()
        if self._still:
            return
        if scene.mood is Mood.OOPS:
            self._sprites.shake(now)
        if scene.mood in (Mood.HAPPY, Mood.CHEER) and scene.mood is not before.mood:
            self._hops[GUIDE] = now - effects.HOP + 1
            self._cheered = now if scene.mood is Mood.CHEER else self._cheered
        if (scene.sum, scene.stars, bool(scene.question)) != (
            before.sum,
            before.stars,
            bool(before.question),
        ):
            self._revealed, self._reveals_heard = now, 0

    def hop(self, key: Hashable) -> None:
        if not self._still:
            self._hops[key] = self._app.clock()

    def hurry(self) -> None:
        self._sprites.hurry(self._app.clock())
        self._revealed = -math.inf

    def carry(self, spots: tuple[Spot, ...], start: Point, at: Point) -> None:
        carried_already = spots == self._carried
        self._carried, self._from, self._to = spots, start, at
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
        since = now - self._revealed
        shown = min(self.layout.reveals, int(since / REVEAL_PACE)) if since < math.inf else 0
        if shown > self._reveals_heard:
            self._reveals_heard = shown
            self._app.play_sound("tap" if self.layout.scene.stars is None else "star")
        self._hops = {key: start for key, start in self._hops.items() if now < start + effects.HOP}
        return (
            bool(self._hops)
            or self._sprites.moving(now)
            or (self._arrow is not None and now < self._pointed + effects.POINTING)
            or now < self._cheered + effects.CONFETTI
            or (self.layout.reveals > 0 and since < (self.layout.reveals + 2) * REVEAL_PACE)
        )

    def layers(self) -> Frame:
        now, metrics = self._app.clock(), self.layout.page.metrics
        layers = self._drop_lights() + self._sprites.layers(now, metrics.card_style, self.layout.tiles)
        if self._arrow and not self._carried:
            layers += effects.arrow(*self._arrow, now - self._pointed, metrics)
        return layers + effects.confetti(now - self._cheered, metrics)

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
            if spot.zone in zones and spot not in (source.whole, TABLE)
        ]

    def _arrow_ends(self) -> tuple[Point, Point] | None:
        layout, gesture = self.layout, self.layout.gesture
        if gesture is None:
            return None
        target, lift = gesture.target, layout.page.metrics.px(64)
        cards = [layout.placed[spot].rect for spot in gesture.spots if spot in layout.placed]
        if isinstance(target, Spot):
            box = layout.areas.get(target.whole)
            if target.at != END and target in layout.placed:
                box = Rect(*layout.placed[target].rect.midleft)
        else:
            button = layout.page.find(target)
            box = Rect(*button.rect.midtop) if button else None
        if box is None:
            return None
        if not cards:
            return (box.centerx + lift // 3, box.centery - lift), box.center
        card = cards[len(cards) // 2]
        start = (card.left + card.width // 3, card.centery)
        # It stops just inside, so as not to cover what it points at.
        end = Rect(*start).clamp(box.inflate(-box.width * 9 // 10, -box.height * 2 // 5)).topleft
        if abs(end[1] - start[1]) < card.height / 2:
            # Along a row, it goes above the numbers.
            return (start[0], card.top), (end[0], card.top)
        # It leaves the card at its edge, so as not to cover what the card is.
        return (start[0], card.top if end[1] < start[1] else card.bottom), end
