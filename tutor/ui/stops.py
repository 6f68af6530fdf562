"""Which picture a lesson has on the map, and in a list."""

from collections.abc import Callable
from functools import partial

from tutor.lessons.library import OWN, Entry
from tutor.play.course_progress import GAME_STOPS
from tutor.play.players import COMPUTER_PLAYERS
from tutor.ui.art import stops
from tutor.ui.images import Image
from tutor.ui.theme import CardStyle, Colour

_HANDS = {"kids/game-three": "hand-set", "kids/game-run": "hand-run", "rummikub/round": "hand-tiles"}


def picture_of(
    entry: Entry, number: int, card_style: CardStyle, is_broken: bool = False
) -> Callable[[int, Colour], Image]:
    if is_broken:
        return partial(stops.with_icon, "warning", number)
    if game := GAME_STOPS.get(entry.id):
        opponents = tuple(player.picture for player in COMPUTER_PLAYERS[: game.players - 1])
        return partial(stops.game, opponents, game.cards, _HANDS.get(entry.id, "hand-cards"))
    if entry.course != OWN and stops.is_drawn(entry.id):
        return partial(stops.lesson, entry.id, number)
    if entry.picture:
        return partial(stops.with_cards, entry.picture, card_style, number)
    return partial(stops.with_icon, "warning" if entry.broken else "cards", number)
