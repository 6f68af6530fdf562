"""What rummy and Liverpool share: laying down melds, adding to them, and going out."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.card import JOKER, Card, Cards
from tutor.cards.meld import Kind, Meld, extend, swapped
from tutor.cards.refusal import Code, Refusal
from tutor.rules.base_game import not_held
from tutor.rules.card_game import CardGame
from tutor.rules.game import Did, Phase, State, TurnStep, with_item
from tutor.rules.moves import Add, Lay, Move, Swap, cards_of
from tutor.rules.options import Option

TABLE_JOKERS = Option("table-jokers", ("stay", "swap"))


def add_to_table(state: State, move: Add) -> State | Refusal:
    if refusal := not_held((move.card,), state.hand):
        return refusal
    if not 0 <= move.meld < len(state.table):
        return Refusal(Code.NO_SUCH_MELD, (move.card,), needed=len(state.table))
    longer = extend(state.table[move.meld], move.card, state.game.meld_rules, move.low)
    if isinstance(longer, Refusal):
        return longer
    added = state.losing((move.card,)).logging(Did.ADDED, (move.card,))
    return replace(added, table=with_item(state.table, move.meld, longer))


def additions(state: State) -> Iterator[Add]:
    """Every card of the hand on every meld that it fits, and at both ends where they differ."""
    rules = state.game.meld_rules
    for card in dict.fromkeys(state.hand):
        for index, meld in enumerate(state.table):
            on_top = extend(meld, card, rules)
            if isinstance(on_top, Meld):
                yield Add(card, index)
                below = extend(meld, card, rules, low=True) if meld.kind is Kind.RUN else on_top
                if isinstance(below, Meld) and below != on_top:
                    yield Add(card, index, low=True)


def swaps(state: State) -> Iterator[Swap]:
    """Every card of the hand that a joker on the table stands for, whether or not swapping is allowed."""
    for index, meld in enumerate(state.table):
        for card in dict.fromkeys(state.hand) if JOKER in meld.cards else ():
            if isinstance(swapped(meld, card), Meld):
                yield Swap(card, index)


class LayingGame(CardGame):
    steps = (TurnStep.DRAW, TurnStep.LAY, TurnStep.DISCARD)

    @abstractmethod
    def _lay(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal: ...

    def _went_out(self, state: State) -> State:
        return self.showdown(state, state.turn)

    def _add(self, state: State, move: Add) -> State | Refusal:
        return add_to_table(state, move)

    def must_discard_last(self) -> bool:
        return False

    def swaps_jokers(self) -> bool:
        return self.options.get(TABLE_JOKERS.name) == "swap"

    def _swap(self, state: State, move: Swap) -> State | Refusal:
        if refusal := not_held((move.card,), state.hand):
            return refusal
        if not 0 <= move.meld < len(state.table):
            return Refusal(Code.NO_SUCH_MELD, (move.card,), needed=len(state.table))
        meld = swapped(state.table[move.meld], move.card)
        if isinstance(meld, Refusal):
            return meld
        after = state.losing((move.card,)).gaining(state.turn, (JOKER,)).logging(Did.SWAPPED, (move.card,))
        # This joker is not one that was taken from the pile, so it may be discarded.
        taken = None if state.taken == JOKER else state.taken
        return replace(after, table=with_item(state.table, move.meld, meld), taken=taken)

    def _play(self, state: State, move: Move) -> State | Refusal:
        if isinstance(move, Swap) and not self.swaps_jokers():
            return Refusal(Code.NO_SWAPPING, (move.card,))
        if not isinstance(move, Lay | Add | Swap):
            return super()._play(state, move)
        if state.phase is not Phase.PLAY:
            return Refusal(Code.DRAW_FIRST, cards_of(move))
        if isinstance(move, Swap):
            return self._swap(state, move)
        played = self._lay(state, move.melds) if isinstance(move, Lay) else self._add(state, move)
        if isinstance(played, Refusal):
            return played
        if not played.hand:
            return (
                Refusal(Code.KEEP_A_DISCARD, cards_of(move))
                if self.must_discard_last()
                else self._went_out(played)
            )
        if played.hand == (state.taken,) and not self._can_go_out_with(played, played.hand[0]):
            return Refusal(Code.DEAD_END, played.hand)
        return played

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from super()._candidates(state)
        if state.phase is Phase.PLAY:
            yield from additions(state)
            yield from swaps(state) if self.swaps_jokers() else ()

    def _end_turn(self, state: State) -> State:
        return super()._end_turn(state) if state.hand else self._went_out(state)

    def _put_down_one(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal:
        if len(rows) > 1:
            return not_held(sum(rows, ()), state.hand) or Refusal(Code.ONE_MELD_AT_A_TIME, sum(rows[1:], ()))
        return self._put_down(state, rows)

    def _put_down(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal:
        melds = not_held(sum(rows, ()), state.hand) or self._read_melds(rows)
        if isinstance(melds, Refusal):
            return melds
        in_contract = self.has_contracts and state.turn not in state.down
        for meld in melds:
            state = state.losing(meld.cards).logging(Did.LAID, meld.cards, in_contract)
        return replace(state, table=state.table + melds)

    def _can_go_out_with(self, state: State, card: Card) -> bool:
        fits = any(isinstance(extend(meld, card, self.meld_rules), Meld) for meld in state.table)
        return fits and not self.must_discard_last()
