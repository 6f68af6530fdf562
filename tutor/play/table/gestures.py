"""Between gestures and moves: the next thing to do with the cards, which the hint's arrow shows."""

from dataclasses import dataclass
from itertools import permutations
from typing import assert_never

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import Kind, Meld, extend, swapped
from tutor.cards.tile_steps import TileStep, small_steps
from tutor.play.table.draft import Draft, kind_of, meld_of
from tutor.play.table.offers import CLOSE, HAND_IN, PUT_BACK
from tutor.play.table.spots import DISCARD, END, HAND, STOCK, Spot, Zone
from tutor.rules import moves
from tutor.rules.game import State
from tutor.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Gesture:
    """Carry the cards at `spots` to `target`. With no spots, press the button `target`."""

    spots: tuple[Spot, ...]
    target: Spot | Move | str
    step: TileStep | None = None
    last: bool = False  # `step` finishes the table
    cards: Cards = ()  # those that go into a slot, or out of it


def next_pick(cards: Cards, draft: Draft) -> Gesture:
    """The next card of an answer goes to the tray, and then it is handed in."""
    tray, picked = Spot(Zone.ROW, draft.fixed), sum(draft.built, ())
    if strays := without(picked, cards):
        return Gesture((tray.card(picked.index(strays[0])),), HAND)
    wanted = without(cards, picked)
    return Gesture(draft.find(wanted[:1]), tray) if wanted else Gesture((), HAND_IN)


def first_gesture(move: Move, draft: Draft, state: State, seat: int) -> Gesture:
    """A hint speaks of the table as the turn began. Tiles that have been moved another way go back first."""
    if isinstance(move, moves.Table) and draft.changes(state):
        start = [meld.cards for meld in state.table]
        if len(small_steps(draft.rows, move.melds)) > len(small_steps(start, move.melds)):
            return Gesture((), PUT_BACK)
    return next_gesture(move, draft, state, seat)


def next_gesture(move: Move, draft: Draft, state: State, seat: int) -> Gesture:
    match move:
        case _ if move in state.game.answers(state):
            return Gesture((), PUT_BACK if state.game.rearranges and draft.changes(state) else move)
        case moves.Draw():
            return Gesture((STOCK,), HAND)
        case moves.Take():
            return Gesture((DISCARD,), HAND)
        case moves.DealTo(to):
            return Gesture((STOCK,), HAND if to == seat else Spot(Zone.SEAT, to))
        case moves.TurnUp():
            return Gesture((STOCK,), DISCARD)
        case moves.Discard(card):
            return Gesture(draft.locate(card), DISCARD)
        case moves.Add(card, meld, low):
            return Gesture(draft.locate(card), Spot(Zone.ROW, meld, 0 if low else END))
        case moves.Swap(card, meld):
            return Gesture(draft.locate(card), Spot(Zone.ROW, meld, _joker_for(card, state.table[meld])))
        case moves.Declare(last) | moves.Knock(last) if last:
            return Gesture(draft.locate(last), CLOSE)
        case moves.Lay() if draft.slots:
            return _towards_slots(move, draft, state)
        case moves.Table():
            return _towards_table(move, draft, state)
        case moves.Declare() | moves.Knock() | moves.Lay() | moves.Done() | moves.Buy() | moves.Pass():
            return Gesture((), move)
        case _:
            assert_never(move)


def addition(state: State, cards: Cards, target: Spot) -> moves.Add | moves.Swap:
    """The first of `cards` that fits the meld at `target`, at the nearer end if it fits both.

    A card that can be both added and swapped is swapped if it is put right on the joker.
    """
    meld, rules = state.table[target.row], state.game.meld_rules
    on_joker = 0 <= target.at < len(meld.cards) and meld.cards[target.at] == JOKER
    addable = any(isinstance(extend(meld, card, rules), Meld) for card in cards)
    if state.game.swaps_jokers() and (on_joker or not addable):
        swap = next((card for card in cards if isinstance(swapped(meld, card), Meld)), None)
        if swap or (on_joker and not addable and cards[0] != JOKER):
            return moves.Swap(swap or cards[0], target.row)
    card = next((card for card in cards if isinstance(extend(meld, card, rules), Meld)), cards[0])
    below = extend(meld, card, rules, low=True)
    has_choice = isinstance(below, Meld) and below != extend(meld, card, rules)
    return moves.Add(card, target.row, has_choice and 0 <= target.at < len(meld.cards) / 2)


def _joker_for(card: Card, meld: Meld) -> int:
    """The place of the joker that stands for `card`."""
    return meld.meaning.index(card) if meld.kind is Kind.RUN else meld.cards.index(JOKER)


def _towards_slots(move: moves.Lay, draft: Draft, state: State) -> Gesture:
    places = [Spot(Zone.ROW, draft.fixed + index) for index in range(len(draft.slots))]
    piles = [draft.pile(place) for place in places]

    def in_place(melds: tuple[Cards, ...]) -> tuple[int, int]:
        """The child's own start is kept, whichever slot it is in."""
        strays = sum(len(without(pile, meld)) for pile, meld in zip(piles, melds, strict=False))
        return -strays, sum(kind_of(meld) is kind for meld, kind in zip(melds, draft.slots, strict=False))

    padded = (*move.melds, *[()] * (len(places) - len(move.melds)))
    slots = list(zip(places, max(permutations(padded, len(places)), key=in_place), strict=True))
    for slot, meld in slots:
        if strays := without(draft.pile(slot), meld):
            return Gesture(draft.find(strays, slot), HAND, cards=strays)
    for slot, meld in slots:
        if missing := without(meld, draft.pile(slot)):
            return Gesture(draft.find(missing), slot, cards=missing)
        read = meld_of(meld, state.game.meld_rules)
        if JOKER in meld and read and read.kind is Kind.RUN and draft.pile(slot) != meld:
            return Gesture(draft.find(meld, slot), HAND, cards=meld)
    return Gesture((), HAND_IN)


def _towards_table(move: moves.Table, draft: Draft, state: State) -> Gesture:
    """A tile cannot be moved within its row by taps, so that is asked for last, and only if it matters."""
    steps = small_steps(draft.rows, move.melds)
    between_rows = [step for step in steps if step.source != step.target]
    unordered = [draft.rows[step.source] for step in steps if step.source is not None and not between_rows]
    read = [meld_of(row, state.game.meld_rules) for row in unordered]
    if not between_rows and all(meld and meld.cards in move.melds for meld in read):
        return Gesture((), HAND_IN)
    step, last = (between_rows or steps)[0], len(between_rows or steps) == 1
    spots = draft.find(step.tiles, HAND if step.source is None else Spot(Zone.ROW, step.source))
    if step.target is None:
        return Gesture(spots, HAND, step, last)
    if step.target >= len(draft.rows):
        return Gesture(spots, Spot(Zone.ROW, step.target), step, last)
    places = (Spot(Zone.ROW, step.target, at) for at in (*range(len(draft.rows[step.target])), END))
    fitting = [place for place in places if draft.moved(spots, place).rows == step.rows]
    return Gesture(spots, fitting[-1] if fitting else Spot(Zone.ROW, step.target), step, last)
