"""Why a move is against the rules, as data. Sentences, highlights and mistake counts are made from it."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.card import Cards


class Code(StrEnum):
    """Each kind of mistake. The values are public, and are stored with a child's progress."""

    # Melds. `among` is the whole meld that was tried.
    TOO_FEW = "too-few"  # `needed` cards; any of `wanted` would help
    SHORT_STRAIGHT = "short-straight"  # a run, but under `needed` cards; `wanted` would lengthen it
    MIXED_SUITS = "mixed-suits"  # `cards` differ from the rest of `among`; `wanted` would fit instead
    DIFFERENT_RANKS = "different-ranks"  # `cards` differ from the rest of `among`
    NOTHING_ALIKE = "nothing-alike"  # no two of `cards` share a rank or a suit
    GAP = "gap"  # `wanted` are missing between `cards`
    HIGH_ACE = "high-ace"
    ROUND_THE_CORNER = "round-the-corner"
    PAST_THIRTEEN = "past-thirteen"
    TWICE_IN_RUN = "twice-in-run"
    COLOUR_TWICE = "colour-twice"
    SET_FULL = "set-full"  # at most `needed` cards
    RUN_TOO_LONG = "run-too-long"  # at most `needed` cards
    TOO_MANY_JOKERS = "too-many-jokers"  # `needed` real cards
    JOKER_STAYS = "joker-stays"  # a joker in `among` stands for `cards` already
    CARD_IN_TWO_MELDS = "card-in-two-melds"

    # Dealing.
    WRONG_SEAT = "wrong-seat"  # `seat` is next; `number` cards are dealt so far
    ONE_TOO_MANY = "one-too-many"  # all have `needed` cards
    DEAL_UNFINISHED = "deal-unfinished"  # `seat` is next, and has `number` of `needed` cards
    DEAL_FIRST = "deal-first"
    DEAL_IS_OVER = "deal-is-over"
    NO_SUCH_SEAT = "no-such-seat"  # there are `needed` seats

    # A turn.
    ROUND_OVER = "round-over"
    NOT_IN_THIS_GAME = "not-in-this-game"
    NOT_HELD = "not-held"
    DRAW_FIRST = "draw-first"  # tried to lay down, add, declare or knock
    DISCARD_FIRST = "discard-first"  # tried to discard before drawing
    DRAWN_ALREADY = "drawn-already"
    EMPTY_PILE = "empty-pile"
    EMPTY_STOCK = "empty-stock"
    THROW_BACK = "throw-back"
    DEAD_END = "dead-end"  # only `cards`, just taken, would be left
    KEEP_A_DISCARD = "keep-a-discard"
    NO_SUCH_MELD = "no-such-meld"  # there are `needed` melds
    ONE_MELD_AT_A_TIME = "one-meld-at-a-time"
    MELDS_STAY_IN_HAND = "melds-stay-in-hand"
    NO_PASSING = "no-passing"

    # Swapping a card for a joker. `among` is the meld.
    NO_SWAPPING = "no-swapping"
    NO_JOKER_THERE = "no-joker-there"
    WRONG_SWAP = "wrong-swap"  # the joker stands for `wanted`, or in a set for the rank `number`

    # Children's rummy.
    LOOSE_CARDS = "loose-cards"  # `cards` are in no meld; any of `wanted` would help
    THREE_OR_FOUR = "three-or-four"  # `cards` is a longer run that cannot be split
    DECLARE_WITH_DISCARD = "declare-with-discard"
    DECLARE_WITHOUT_DISCARD = "declare-without-discard"

    # Gin.
    TOO_MUCH_DEADWOOD = "too-much-deadwood"  # `cards` make `number`; the limit is `needed`
    TAKE_OR_PASS = "take-or-pass"
    PASSED_CARD = "passed-card"
    NOBODY_KNOCKED = "nobody-knocked"
    ONLY_LAY_OFF = "only-lay-off"

    # Liverpool.
    WRONG_CONTRACT = "wrong-contract"  # round `number` asks for `sets` and `runs`
    CONTRACT_FIRST = "contract-first"  # to add `cards`, or to swap them for the joker in `wanted`
    NO_NEW_MELDS = "no-new-melds"
    WHOLE_HAND = "whole-hand"  # `cards` would be left
    NOBODY_ASKED = "nobody-asked"
    BUY_OR_PASS = "buy-or-pass"

    # Rummikub.
    OPENING_TOO_LOW = "opening-too-low"  # `cards` make `number` of `needed`; `among` is what they stand for
    OPEN_FIRST = "open-first"  # the table's `cards` were touched
    NOTHING_PLAYED = "nothing-played"
    TILE_OFF_TABLE = "tile-off-table"
    JOKER_OFF_TABLE = "joker-off-table"
    OWN_MELDS_TOO_LOW = "own-melds-too-low"  # as `OPENING_TOO_LOW`, in an opening that uses the table too
    JOKER_MELD_SPLIT = "joker-meld-split"  # `cards` lay with a joker, and have been parted
    JOKER_NOT_REPLACED = "joker-not-replaced"  # one of `wanted` must take its place in `among`
    JOKER_NEEDS_NEW_MELD = "joker-needs-new-meld"  # `among` holds an old meld
    POOL_EMPTY = "pool-empty"
    POOL_NOT_EMPTY = "pool-not-empty"


@dataclass(frozen=True, slots=True)
class Refusal:
    """`cards` are at fault. What the other fields mean for each code is noted in `Code`."""

    code: Code
    cards: Cards = ()
    among: Cards = ()
    wanted: Cards = ()
    number: int = 0
    needed: int = 0
    seat: int = 0
    sets: int = 0
    runs: int = 0
