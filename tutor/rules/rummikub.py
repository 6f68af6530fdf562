"""Rummikub: open with 30, then rearrange the table as you like. Only the end of a turn is judged."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from tutor.cards.arrange import all_melds, best_arrangement
from tutor.cards.card import COLOURS, JOKER, Card, Cards, pack, without
from tutor.cards.joker_rule import broken_joker_rule
from tutor.cards.meld import Meld, MeldRules, extend, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend
from tutor.rules.base_game import BaseGame, not_held
from tutor.rules.game import Did, Length, Phase, State, TurnStep, with_item
from tutor.rules.laying_game import additions
from tutor.rules.moves import (
    Add,
    Buy,
    DealTo,
    Declare,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    Move,
    Pass,
    Swap,
    Table,
    Take,
    TurnUp,
)
from tutor.rules.options import Option
from tutor.rules.outcome import Ending, Part, Sum, Term

OPENING = 30


class Rummikub(BaseGame):
    name = "rummikub"
    players = range(2, 5)
    offered = (
        Option("seconds", ("0", "60", "120")),
        Option("opening", ("alone", "then-table")),
        Option("table-jokers", ("free", "replace")),
    )
    steps = (TurnStep.PLAY_TILES, TurnStep.DRAW_INSTEAD)
    lengths = (Length(rounds=3), Length(rounds=1), Length(rounds=5), Length(target=100))
    tiles = True
    has_discards = False
    rearranges = True
    counts_when_nobody_is_out = True
    opening = OPENING

    def deck(self, players: int) -> Cards:
        return pack(COLOURS, copies=2, jokers=2)

    def hand_size(self, players: int, round_: int) -> int:
        return 14

    def begin_turn(self, state: State) -> State:
        return replace(state, phase=Phase.PLAY)

    def value(self, card: Card) -> int:
        return 30 if card.is_joker else card.rank

    def seconds(self) -> int:
        return int(self.options["seconds"])

    def opens_onto_table(self) -> bool:
        """Whether the table may be used in the opening turn."""
        return self.options["opening"] == "then-table"

    def strict_jokers(self) -> bool:
        return self.options["table-jokers"] == "replace"

    def answers(self, state: State) -> tuple[Move, ...]:
        return (Draw(),) if state.stock else (Pass(),)

    def running_sum(self, state: State, seat: int, rows: tuple[Cards, ...]) -> Sum | None:
        if seat in state.down:
            return None
        if self.opens_onto_table():
            read = (read_meld(row, self.meld_rules) for row in rows)
            played = without(sum(rows, ()), _tiles(state.table))
            return _worth(seat, own_melds(tuple(meld for meld in read if isinstance(meld, Meld)), played))
        melds = (read_meld(row, self.meld_rules) for row in _new_rows(state, rows))
        return _worth(seat, tuple(meld for meld in melds if isinstance(meld, Meld)))

    def aim(self, sum_: Sum) -> int | None:
        return OPENING

    def _meld_rules(self) -> MeldRules:
        return MeldRules(suits=COLOURS, min_real=1, suits_repeat=False)

    def _play(self, state: State, move: Move) -> State | Refusal:
        match move:
            case Draw() if state.stock:
                drawn = state.gaining(state.turn, state.stock[:1]).logging(Did.DREW)
                return self._next(replace(drawn, stock=state.stock[1:]))
            case Draw():
                return Refusal(Code.POOL_EMPTY)
            case Pass() if state.stock:
                return Refusal(Code.POOL_NOT_EMPTY)
            case Pass():
                passed = state.logging(Did.PASSED)
                if state.passes + 1 == len(state.hands):
                    return self.showdown(passed, None)
                return self._next(passed, state.passes + 1)
            case Table(rows):
                return self._hand_in(state, rows)
            case (
                DealTo()
                | TurnUp()
                | Take()
                | Lay()
                | Add()
                | Swap()
                | Discard()
                | Declare()
                | Knock()
                | Done()
                | Buy()
            ):
                return Refusal(Code.NOT_IN_THIS_GAME)
            case _:
                assert_never(move)

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from self.answers(state)
        rows = tuple(meld.cards for meld in state.table)
        for add in additions(state):
            longer = extend(state.table[add.meld], add.card, self.meld_rules, add.low)
            assert isinstance(longer, Meld)
            yield Table(with_item(rows, add.meld, longer.cards))
        yield from (Table((*rows, meld.cards)) for meld in all_melds(state.hand, self.meld_rules))
        together = best_arrangement(state.hand, self.meld_rules, self.value).melds
        if len(together) > 1:
            yield Table(rows + tuple(meld.cards for meld in together))

    def _next(self, state: State, passes: int = 0) -> State:
        return replace(state, turn=state.after(state.turn), passes=passes)

    def _hand_in(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal:
        before, after = _tiles(state.table), sum(rows, ())
        if gone := without(before, after):
            if set(gone) == {JOKER}:
                return Refusal(Code.JOKER_OFF_TABLE, gone)
            return Refusal(Code.TILE_OFF_TABLE, gone)
        if refusal := not_held(after, before + state.hand):
            return refusal
        free = state.turn in state.down or self.opens_onto_table()
        melds = self._rearranged(state, rows) if free else self._open(state, rows)
        if isinstance(melds, Refusal):
            return melds
        played = without(after, before)
        if not played:
            return Refusal(Code.NOTHING_PLAYED)
        if state.turn not in state.down and self.opens_onto_table():
            own = own_melds(melds, played)
            if _worth(state.turn, own).total < OPENING:
                alone = len(_tiles(own)) == len(played)
                refusal = _too_low(Code.OPENING_TOO_LOW if alone else Code.OWN_MELDS_TOO_LOW, own)
                return replace(refusal, cards=refusal.cards or played)
        state = replace(
            state.losing(played).logging(Did.PLAYED_TILES, played),
            table=melds,
            down=state.down | {state.turn},
        )
        return self._next(state) if state.hand else self.showdown(state, state.turn)

    def _rearranged(self, state: State, rows: tuple[Cards, ...]) -> tuple[Meld, ...] | Refusal:
        melds = self._read_melds(rows)
        if isinstance(melds, Refusal) or not self.strict_jokers():
            return melds
        # A standing meld that is written out of order says nothing new about its joker.
        standing = list(state.table)
        melds = tuple(
            (meld.cards != row and _pop_meld(standing, row)) or meld
            for meld, row in zip(melds, rows, strict=True)
        )
        return broken_joker_rule(state.table, melds) or melds

    def _open(self, state: State, rows: tuple[Cards, ...]) -> tuple[Meld, ...] | Refusal:
        new = _new_rows(state, rows)
        if len(rows) - len(new) < len(state.table):
            kept = [sorted(row) for row in rows]
            touched = [meld.cards for meld in state.table if sorted(meld.cards) not in kept]
            return Refusal(Code.OPEN_FIRST, sum(touched, ()), needed=OPENING)
        melds = self._read_melds(new)
        if isinstance(melds, Refusal):
            return melds
        if melds and _worth(state.turn, melds).total < OPENING:
            return _too_low(Code.OPENING_TOO_LOW, melds)
        # A standing meld keeps its joker's meaning, in whatever order it is written.
        standing, fresh = list(state.table), iter(melds)
        return tuple(_pop_meld(standing, row) or next(fresh) for row in rows)

    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        ending, racks = Ending.ALL_PASSED if ender is None else Ending.WENT_OUT, counts
        lowest = min(rack.total for rack in racks)
        winners = tuple(rack.seat for rack in racks if rack.total == lowest)
        losses = {rack.seat: lowest - rack.total for rack in racks if rack.seat not in winners}
        terms = tuple(Term(-loss, Part.HAND, seat) for seat, loss in losses.items())
        gains = [Sum(Part.POINTS, seat, terms) for seat in winners]
        sums = (
            *(rack for rack in racks if rack.terms),
            *(gains if len(terms) > 1 or (lowest and terms) else ()),
        )
        return self._finish(state, ending, winners, losses | {gain.seat: gain.total for gain in gains}, sums)


def own_melds(melds: tuple[Meld, ...], played: Cards) -> tuple[Meld, ...]:
    """Those of `melds` that can be made wholly of the `played` tiles, and are together worth most."""
    spend(4 * len(melds))
    own = [meld for meld in melds if not without(meld.cards, played)]
    # Only melds that want more copies of a tile than were played leave a choice.
    short = set(without(_tiles(tuple(own)), played))
    rival = next((meld for meld in own if short & set(meld.cards)), None)
    if rival is None:
        return tuple(own)
    own.remove(rival)
    ways = (rival, *own_melds(tuple(own), without(played, rival.cards))), own_melds(tuple(own), played)
    return max(ways, key=lambda way: sum(sum(meld.places) for meld in way))


def _tiles(melds: tuple[Meld, ...]) -> Cards:
    return sum((meld.cards for meld in melds), ())


def _too_low(code: Code, melds: tuple[Meld, ...]) -> Refusal:
    meaning = sum((meld.meaning for meld in melds), ())
    return Refusal(code, _tiles(melds), meaning, number=sum(tile.rank for tile in meaning), needed=OPENING)


def _new_rows(state: State, rows: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """The rows that are not a meld of the table as it stood."""
    standing = list(state.table)
    return tuple(row for row in rows if not _pop_meld(standing, row))


def _pop_meld(melds: list[Meld], row: Cards) -> Meld | None:
    """Takes out the first of `melds` that has just the tiles of `row`."""
    found = next((meld for meld in melds if sorted(meld.cards) == sorted(row)), None)
    if found:
        melds.remove(found)
    return found


def _worth(seat: int, melds: tuple[Meld, ...]) -> Sum:
    tiles = (zip(meld.places, meld.cards, strict=True) for meld in melds)
    return Sum(Part.OPENING, seat, tuple(Term(place, tile) for meld in tiles for place, tile in meld))
