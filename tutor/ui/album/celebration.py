"""A gift opens, and the child's animal shows off what is new."""

import cmath
import math
import random

from tutor.play.rewards import Outfit, Reward, RewardKind
from tutor.ui import theme
from tutor.ui.album import ornaments
from tutor.ui.album.diploma_screen import DiplomaScreen
from tutor.ui.album.stickers import sticker
from tutor.ui.app import App, Screen
from tutor.ui.art import characters, figures, shapes
from tutor.ui.art.characters import Expression
from tutor.ui.art.svg import square as drawn
from tutor.ui.buttons import Button, Tone
from tutor.ui.geometry import Point, Rect, columns, square, take
from tutor.ui.images import Frame, Group, Image, Panel, Transformed, centred, stacked
from tutor.ui.page import Page
from tutor.words.language import _

OPENS_AFTER, CLOSES_AFTER = 0.9, 5.5
_CONFETTI_LASTS, _GROWS_FOR = 2.4, 0.35
_MOST_SHOWN = 5
_SUNNY, _BEHIND_GOLD = (theme.SUN, (255, 224, 130)), ((84, 164, 228), theme.SKY)
_CONFETTI = (theme.CORAL, theme.SKY, theme.LEAF, theme.WHITE, (206, 150, 240))


class Celebration(Screen):
    """`rewards` are in the order of `REWARDS`. The yellow button takes the newest into use."""

    is_dialog = True

    def __init__(self, app: App, rewards: list[Reward]) -> None:
        super().__init__(app)
        self.rewards = rewards
        self._outfit: Outfit = app.outfit
        for reward in rewards:
            self._outfit = self._outfit.having(reward)
        self._began = app.clock()
        self._is_open = False
        self._stage = Rect()
        self._subject: Image = Panel((1, 1), None)

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        page.picture(metrics.window, Panel(metrics.size, (36, 24, 72, 150)))
        room = metrics.window.inflate(-4 * gap, -4 * gap)
        button, shelf = max(metrics.button, metrics.px(76)), metrics.px(120) if len(self.rewards) > 1 else 0
        size = min(
            room.width, room.height - button - shelf - 3 * gap, max(metrics.px(620), room.width * 3 // 4)
        )
        room = room.inflate(0, size + button + shelf + 3 * gap - room.height)
        self._stage = square(size, center=take(room, "top", size, gap).center)
        page.picture(self._stage, shapes.disc(size, theme.WHITE))
        rays = _BEHIND_GOLD if self.rewards[-1].kind is RewardKind.TROPHY else _SUNNY
        page.picture(self._stage, ornaments.rays(size - 2 * metrics.px(8), *rays))
        self._subject = self._showing_off(size)
        page.speech = self._words()
        if not self._is_open:
            page.control("gift", self._stage, page.speech, self._unwrap)
            page.default = "gift"
            return
        page.control("animal", self._stage, self._button().label, self._accept)
        if shelf:
            self._shelf(page, take(room, "top", shelf))
        accept = self._button(metrics.speech)
        spot = Rect(0, 0, max(accept.width(page) + 2 * gap, metrics.px(240)), button)
        accept.place(page, spot.move_to(midbottom=room.midbottom))
        page.default = "accept"

    def update(self) -> bool:
        still, since = self.app.store.settings.less_motion, self.app.clock() - self._began
        if since >= CLOSES_AFTER:
            self.back()
        elif not self._is_open and (still or since >= OPENS_AFTER):
            self._is_open = True
            self.app.play_sound("reward")
            self.app.refresh()
        return not still and since < OPENS_AFTER + _CONFETTI_LASTS

    def above(self) -> Frame:
        stage, since = self._stage, self.app.clock() - self._began
        if not self._is_open:
            gift = drawn("gift", stage.width * 6 // 10)
            return [centred(Transformed(gift.size, gift, math.sin(since * 22) * since * 10), stage.center)]
        since -= OPENS_AFTER
        if self.app.store.settings.less_motion or since >= _CONFETTI_LASTS:
            return [centred(self._subject, stage.center)]
        subject = self._subject
        if since < _GROWS_FOR:
            # A little too large, and then back.
            size = round(stage.width * (0.4 + 0.6 * math.sin(since / _GROWS_FOR * 2.1) / math.sin(2.1)))
            subject = Transformed((size, size), subject)
        return [centred(subject, stage.center), *_burst(stage, since)]

    def clicked_nothing(self, at: Point) -> None:
        self.back()

    def _unwrap(self) -> None:
        self._began = self.app.clock() - OPENS_AFTER

    def _showing_off(self, size: int) -> Image:
        """The animal in the newest hat. Anything else stands beside it."""
        child, last = self.app.learner, self.rewards[-1]

        def animal(share: float) -> Image:
            return characters.portrait(
                child.picture, round(size * share), Expression.CHEER, hat=self._outfit.hat
            )

        if last.kind is RewardKind.HAT:
            return Group((size, size), (centred(animal(0.82), (size / 2, size / 2)),))
        if last.kind is RewardKind.TROPHY:
            cup = centred(sticker(last, size * 62 // 100), (size * 0.6, size * 0.47))
            at = size * 0.24, size * 0.66
            ring = centred(shapes.disc(size * 34 // 100, theme.WHITE), at)
            return Group((size, size), (cup, ring, centred(animal(0.32), at)))
        thing = sticker(last, size * 55 // 100)
        return Group(
            (size, size),
            (
                centred(Transformed(thing.size, stacked(thing), 8), (size * 0.63, size * 0.48)),
                centred(shapes.disc(size * 48 // 100, theme.WHITE), (size * 0.28, size * 0.6)),
                centred(animal(0.46), (size * 0.28, size * 0.6)),
            ),
        )

    def _shelf(self, page: Page, row: Rect) -> None:
        """The newest few, and how many more there are."""
        shown = self.rewards[-_MOST_SHOWN:]
        more = len(self.rewards) - len(shown)
        cells = columns(row, len(shown) + bool(more), page.metrics.gap, row.height)
        for index, cell in enumerate(cells):
            cell = square(cell.width, center=cell.center)
            page.panel(cell, theme.PAPER, page.metrics.px(22))
            if index < len(shown):
                page.picture(cell, sticker(shown[index], cell.width * 82 // 100), solid=True)
            else:
                page.text(cell, f"+{more}", size=page.metrics.title, bold=True)

    def _button(self, size: int | None = None) -> Button:
        labels = {
            RewardKind.HAT: _("Put it on"),
            RewardKind.BACK: _("Use them"),
            RewardKind.DIPLOMA: _("Look"),
            RewardKind.TROPHY: _("Hooray!"),
        }
        return Button("accept", labels[self.rewards[-1].kind], "check", self._accept, Tone.PRIMARY, size)

    def _words(self) -> str:
        if self.rewards[-1].kind is RewardKind.TROPHY:
            return _("You have won a trophy! It goes in your album.")
        if self.rewards[-1].kind is RewardKind.DIPLOMA:
            return _("You have earned a diploma!")
        if len(self.rewards) > 1:
            return _("You have earned new things!")
        return _("A new hat for you!") if self.rewards[0].kind is RewardKind.HAT else _("New cards for you!")

    def _accept(self) -> None:
        self.app.wear(self._outfit)
        self.back()
        if self.rewards[-1].kind is RewardKind.DIPLOMA:
            self.app.open(DiplomaScreen(self.app, self.rewards[-1].name))


def _burst(stage: Rect, since: float) -> Frame:
    """The gift's lid, and confetti that is thrown from its box and falls out of view."""
    chance, size, centre = random.Random(0), stage.width, complex(*stage.center)
    lid = drawn("gift-lid", size * 6 // 10)
    at = centre + complex(1.1, -2.6) * size * since
    pieces = [centred(Transformed(lid.size, lid, since * 160), (at.real, at.imag))] if since < 0.4 else []
    for index in range(48):
        thrown = cmath.rect(chance.uniform(0.5, 1.25) * size, chance.uniform(-1.15, 0.15) * math.pi)
        at = centre + thrown * (1 - math.exp(-4 * since)) + 0.22j * size * since**2
        fading = min(1.0, (_CONFETTI_LASTS - since) * 2)
        piece = (
            Panel((size // 24, size // 44), _CONFETTI[index % len(_CONFETTI)], 2)
            if index % 4
            else figures.star(size // 13, True)
        )
        turned = Transformed(piece.size, piece, since * chance.uniform(-400, 400) + index * 40, fading)
        pieces.append(centred(turned, (at.real, at.imag)))
    return pieces
