"""A rival's next move: that of its strength, unless its style says otherwise."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tutor.coach.ladder import card_styles, tile_styles
from tutor.coach.ladder.rivals import Rival, Style
from tutor.coach.ladder.turn import Turn
from tutor.rules.moves import Move
from tutor.rules.view import View

_RULES: dict[Style, Callable[[Turn], Move | None]] = {
    Style.KEEPS_PICTURES: card_styles.keeps_pictures,
    Style.KEEPS_HEARTS: card_styles.keeps_hearts,
    Style.ALWAYS_BUYS: card_styles.always_buys,
    Style.NEVER_BUYS: card_styles.never_buys,
    Style.GRABS_PAIRS: card_styles.grabs_pairs,
    Style.HIDES_MELDS: card_styles.hides_melds,
    Style.WAITS_TO_KNOCK: card_styles.waits_to_knock,
    Style.KNOCKS_AT_ONCE: card_styles.knocks_at_once,
    Style.THROWS_HIGH: card_styles.throws_high,
    Style.REMEMBERS: card_styles.remembers,
    Style.COPIES: card_styles.copies,
    Style.SMALL_STEPS: tile_styles.small_steps,
    Style.SPENDS_JOKERS: tile_styles.spends_jokers,
    Style.SAVES_UP: tile_styles.saves_up,
    Style.OPENS_BIG: tile_styles.opens_big,
    Style.KEEPS_JOKERS: tile_styles.keeps_jokers,
    Style.PLAYS_ALL: tile_styles.plays_all,
}


class Choice(NamedTuple):
    move: Move
    in_style: bool  # the style decided it


@lru_cache(maxsize=16)
def choose(view: View, rival: Rival, seed: int) -> Choice:
    turn = Turn(view, rival.skill, seed)
    insisted = _RULES[rival.style](turn)
    return Choice(insisted or turn.usual, insisted is not None)
