"""Animates the cards: each layout says where every card belongs, and each card travels there."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tutor.cards.card import Card
from tutor.ui import theme
from tutor.ui.art import cards as art
from tutor.ui.art import icons, shapes, signs
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Rect
from tutor.ui.images import Frame, Image, Panel, Transformed, centred, stacked
from tutor.ui.text import Style, render, wrap
from tutor.ui.theme import CardStyle, Colour

_FLIGHT = 0.42
_SHAKE = 0.45


class Placed(NamedTuple):
    """`place` tells twins apart: a card stays with the one that was in the same place."""

    card: Card
    place: Hashable
    rect: Rect
    up: bool = True
    buried: bool = False  # deep in a pile, so drawn only while it travels
    glow: Colour | None = None
    fault: bool = False
    stands_for: Card | None = None
    tally: tuple[int, int] | None = None  # how many the pile holds, and the size to write that in
    delay: float = 0.0
    carried: bool = False  # under the pointer, so it does not lag
    is_new: bool = False


@dataclass(slots=True)
class _Sprite:
    goal: Placed
    start: Rect
    was_up: bool
    leaves: float
    arrives: float
    far: bool = True  # to another place, so over the other cards
    leaving: bool = False
    drawn: tuple[Frame, Frame] | None = None  # the card and its badges, once it has landed

    def progress(self, now: float) -> float:
        return 1.0 if now >= self.arrives else max(0.0, (now - self.leaves) / (self.arrives - self.leaves))

    def rect(self, now: float) -> Rect:
        eased = 1 - (1 - self.progress(now)) ** 3
        if eased == 1:
            return self.goal.rect
        return Rect(
            *[round(a + (b - a) * eased) for a, b in zip(self.start.box, self.goal.rect.box, strict=True)]
        )

    def up(self, now: float) -> bool:
        return self.goal.up if self.progress(now) >= 0.3 else self.was_up


_LIKENESSES: tuple[Callable[[Placed], Hashable], ...] = (
    attrgetter("card", "place", "rect.left", "rect.top"),
    attrgetter("card", "place"),
    attrgetter("card"),
)


class Sprites:
    def __init__(self) -> None:
        self._sprites: list[_Sprite] = []
        self._shaken = -math.inf

    def place(self, goals: list[Placed], dock: Rect, now: float, travel: bool = True) -> None:
        """Cards that are new come from `dock`, and those that are gone go there."""
        if not travel:
            self._sprites = [_Sprite(goal, goal.rect, goal.up, now, now) for goal in goals]
            return
        matches, gone = self._match(goals)
        self._sprites = []
        for index, goal in enumerate(goals):
            old = matches.get(index)
            if old and old.goal == goal:
                self._sprites.append(old)
                continue
            if old and old.goal.rect == goal.rect and old.goal.up == goal.up and not old.leaving:
                old.drawn, old.goal = None, goal
                self._sprites.append(old)
                continue
            far = old is None or old.goal.place != goal.place or old.goal.carried
            unseen = goal.buried and (old is None or not far)
            start, up = (old.rect(now), old.up(now)) if old else (dock, goal.up)
            flight = _FLIGHT if not unseen and not goal.carried else 0
            self._sprites.append(_Sprite(goal, start, up, now, now + flight, far))
        setting_out = [
            sprite for sprite in self._sprites if sprite.leaves == now < sprite.arrives and sprite.far
        ]
        for index, sprite in enumerate(setting_out):
            delay = sprite.goal.delay or index * min(0.06, 0.45 / len(setting_out))
            sprite.leaves, sprite.arrives = sprite.leaves + delay, sprite.arrives + delay
        for sprite in gone:
            if sprite.leaving and now < sprite.arrives:
                self._sprites.append(sprite)
            elif not sprite.goal.buried:
                goal = Placed(sprite.goal.card, None, dock, sprite.goal.up, buried=True)
                self._sprites.append(
                    _Sprite(goal, sprite.rect(now), goal.up, now, now + _FLIGHT / 2, leaving=True)
                )

    def follow_pointer(self, goals: list[Placed]) -> None:
        """Moves the cards that are carried already, and no others."""
        for sprite, goal in zip((each for each in self._sprites if each.goal.carried), goals, strict=True):
            sprite.goal, sprite.drawn = goal, None

    def shake(self, now: float) -> None:
        self._shaken = now

    def hurry(self, now: float) -> None:
        for sprite in self._sprites:
            sprite.leaves, sprite.arrives = min(sprite.leaves, now - 0.05), min(sprite.arrives, now + 0.08)

    def moving(self, now: float) -> bool:
        return now < self._shaken + _SHAKE or any(now < sprite.arrives for sprite in self._sprites)

    def layers(self, now: float, card_style: CardStyle, tiles: bool) -> Frame:
        resting: Frame = []
        flying: Frame = []
        badges: Frame = []
        wobble = max(0.0, 1 - (now - self._shaken) / _SHAKE)
        for sprite in self._sprites:
            goal, progress = sprite.goal, 1 if now >= sprite.arrives else sprite.progress(now)
            if progress == 1 and not goal.buried:
                if sprite.drawn is None or goal.fault:
                    shift = math.sin(wobble * 16) * wobble * goal.rect.width * 0.12 * goal.fault
                    rect = goal.rect.move(round(shift), 0)
                    sprite.drawn = (
                        _at_rest(goal, rect, card_style, tiles),
                        _badges(goal, rect, card_style, tiles),
                    )
                (flying if goal.carried else resting).extend(sprite.drawn[0])
                badges += sprite.drawn[1]
            elif progress < 1 and (progress > 0 or sprite.start.width > 2):
                (flying if sprite.far and progress else resting).extend(
                    _under_way(sprite, now, card_style, tiles)
                )
        return resting + badges + flying

    def _match(self, goals: list[Placed]) -> tuple[dict[int, _Sprite], list[_Sprite]]:
        """The sprite for each goal that has one, and the sprites that are left over."""
        matches: dict[int, _Sprite] = {}
        free = self._sprites
        unmatched = list(enumerate(goals))
        for likeness in _LIKENESSES:
            if not free:
                break
            alike: dict[Hashable, list[_Sprite]] = {}
            for sprite in free:
                alike.setdefault(likeness(sprite.goal), []).append(sprite)
            for index, goal in unmatched:
                if twins := alike.get(likeness(goal)):
                    matches[index] = twins.pop(0)
            unmatched = [(index, goal) for index, goal in unmatched if index not in matches]
            free = [sprite for twins in alike.values() for sprite in twins]
        return matches, free


def carried(placed: Placed, by: tuple[int, int]) -> Placed:
    return placed._replace(rect=placed.rect.move(*by), carried=True, buried=False, glow=theme.SKY)


def _picture(card: Card, up: bool, width: int, card_style: CardStyle, tiles: bool) -> Image:
    return art.face(card, width, card_style, tiles) if up else art.back(width, tiles, card_style.back)


def _at_rest(goal: Placed, rect: Rect, card_style: CardStyle, tiles: bool) -> Frame:
    glow = theme.CORAL if goal.fault else goal.glow
    under = art.glow(rect.width, glow) if glow else art.shadow(rect.width)
    return [
        centred(under, rect.center),
        (_picture(goal.card, goal.up, rect.width, card_style, tiles), rect.topleft),
    ]


def _under_way(sprite: _Sprite, now: float, card_style: CardStyle, tiles: bool) -> Frame:
    rect, progress = sprite.rect(now), sprite.progress(now)
    # Stretched from a size that is drawn already: nobody sees the difference in flight.
    width = sprite.goal.rect.width
    if 2 * sprite.start.width > 3 * width:  # but a small card that is blown up looks coarse
        width = sprite.start.width
    picture = _picture(sprite.goal.card, sprite.up(now), max(12, width), card_style, tiles)
    turned = min(1.0, abs(progress - 0.3) / 0.3) if sprite.was_up != sprite.goal.up else 1.0
    size = (max(1, round(rect.width * turned)), height_of(rect.width))
    return [centred(picture if size == picture.size else Transformed(size, picture), rect.center)]


def _badges(goal: Placed, rect: Rect, card_style: CardStyle, tiles: bool) -> Frame:
    badges = []
    if goal.stands_for:
        label = _meaning(goal.stands_for, max(11, rect.width * 3 // 10), card_style, tiles)
        badges.append(centred(label, (rect.centerx, rect.bottom - label.size[1] * 0.45)))
    if goal.tally and not goal.carried:
        label = _label(str(goal.tally[0]), Style(goal.tally[1], True, card_style))
        badges.append(centred(label, (rect.centerx, rect.bottom - label.size[1] * 0.55)))
    if goal.is_new and not goal.carried:
        size = max(18, rect.width * 3 // 10)
        badges.append(centred(signs.new_card(size), (rect.left + size * 0.6, rect.top - size * 0.3)))
    if goal.fault:
        size = max(16, rect.width * 3 // 10)
        spot = (rect.left + size * 0.6, rect.bottom - size * 0.7)
        badges += [centred(shapes.disc(size, theme.BERRY), spot)]
        badges += [centred(icons.icon("cross", size * 2 // 3, theme.WHITE), spot)]
    return badges


def _meaning(card: Card, size: int, card_style: CardStyle, tiles: bool) -> Image:
    """What a joker stands for. In a set that is only a rank."""
    style = Style(size, True, card_style)
    if card.suit:
        return art.chip(card, style.chip_height, card_style)
    return _label(art.letter(card._replace(suit="K" if tiles else "S"), card_style), style)


@lru_cache(maxsize=16)
def _label(words: str, style: Style) -> Image:
    written = render(wrap(words, style), theme.INK, True)
    size = (written.size[0] + style.size // 4, style.chip_height)
    return stacked(Panel(size, theme.WHITE, style.size // 3, 1, theme.MUTED), written)
