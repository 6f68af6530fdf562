"""What a child can see of each style. A habit reads a finished round, and says yes or no at each chance."""

from itertools import pairwise

from tutor.cards.card import JACK, JOKER
from tutor.cards.deadwood import least_deadwood
from tutor.coach.ladder.card_styles import HIGH, PATIENT_KNOCK
from tutor.coach.ladder.rivals import Style
from tutor.coach.ladder.tile_styles import BIG_OPENING, SMALL_STEP
from tutor.coach.near_melds import go_together
from tutor.rules.game import Did

EARLY = 4  # discards


def _did(end, seat, *kinds):
    return [event for event in end.log if event.seat == seat and event.did in kinds]


def _thrown(end, seat):
    return [event.cards[0] for event in _did(end, seat, Did.DISCARDED)]


def _plays(end, seat):
    return [event.cards for event in _did(end, seat, Did.PLAYED_TILES)]


def _knocks(end, seat):
    return [least_deadwood(end.hands[seat]) for _ in _did(end, seat, Did.KNOCKED)]


def _copies(end, seat):
    discards = pairwise(event for event in end.log if event.did is Did.DISCARDED)
    return [one.cards[0].rank == other.cards[0].rank for one, other in discards if other.seat == seat]


def _feeds(end, seat):
    taken = []
    for event in end.log:
        if event.did is Did.TOOK and event.seat == end.after(seat):
            taken += event.cards
        elif event.did is Did.DISCARDED and event.seat == seat and taken:
            yield go_together(event.cards[0], taken[-1], end.game.meld_rules)


def _lays_early(end, seat):
    laid = False
    for event in _did(end, seat, Did.LAID, Did.ADDED, Did.DISCARDED):
        if event.did is not Did.DISCARDED:
            laid = True
        elif event is not end.log[-1]:
            yield laid
            laid = False


def _joker_early(end, seat):
    before_the_last = _plays(end, seat)[: -1 if seat in end.outcome.winners else None]
    return [JOKER in tiles for tiles in before_the_last]


def _opens_low(end, seat):
    openings = (tiles for tiles in _plays(end, seat)[:1] if JOKER not in tiles)
    return [sum(tile.rank for tile in tiles) < BIG_OPENING for tiles in openings]


def _buys(end, seat):
    return [bool(_did(end, seat, Did.BOUGHT)[bought:]) for bought in range(3)]


def _big_plays(end, seat):
    return [len(tiles) > SMALL_STEP for tiles in _plays(end, seat)[1:]]


HABITS = {
    Style.KEEPS_PICTURES: ("discards that are pictures", lambda *at: [c.rank >= JACK for c in _thrown(*at)]),
    Style.KEEPS_HEARTS: ("discards that are hearts", lambda *at: [c.suit == "H" for c in _thrown(*at)]),
    Style.GRABS_PAIRS: (
        "turns begun at the discard pile",
        lambda *at: [event.did is Did.TOOK for event in _did(*at, Did.TOOK, Did.DREW)],
    ),
    Style.THROWS_HIGH: (
        f"first {EARLY} discards worth {HIGH} or more",
        lambda end, seat: [end.game.value(card) >= HIGH for card in _thrown(end, seat)[:EARLY]],
    ),
    Style.COPIES: ("discards of the rank just thrown", _copies),
    Style.REMEMBERS: ("discards that go with what the next player last took", _feeds),
    Style.HIDES_MELDS: ("turns that lay cards down without going out", _lays_early),
    Style.ALWAYS_BUYS: ("buys used", _buys),
    Style.NEVER_BUYS: ("buys used", _buys),
    Style.WAITS_TO_KNOCK: (
        f"knocks with over {PATIENT_KNOCK}",
        lambda *at: [deadwood > PATIENT_KNOCK for deadwood in _knocks(*at)],
    ),
    Style.KNOCKS_AT_ONCE: ("knocks with over 5", lambda *at: [deadwood > 5 for deadwood in _knocks(*at)]),
    Style.SMALL_STEPS: (f"later plays of over {SMALL_STEP} tiles", _big_plays),
    Style.PLAYS_ALL: (f"later plays of over {SMALL_STEP} tiles", _big_plays),
    Style.SAVES_UP: ("plays of one tile", lambda *at: [len(tiles) == 1 for tiles in _plays(*at)]),
    Style.OPENS_BIG: (f"openings under {BIG_OPENING}", _opens_low),
    Style.SPENDS_JOKERS: ("plays with a joker that do not go out", _joker_early),
    Style.KEEPS_JOKERS: ("plays with a joker that do not go out", _joker_early),
}
