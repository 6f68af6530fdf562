"""What the four card games share: draw or take, discard, and the empty stock."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from tutor.cards.card import Card, Cards, pack, shuffled
from tutor.cards.refusal import Code, Refusal
from tutor.rules.base_game import BaseGame, not_held
from tutor.rules.game import Did, Phase, State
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

MAX_REFILLS = 3


class CardGame(BaseGame):
    def deck(self, players: int) -> Cards:
        return pack()

    def hand_size(self, players: int, round_: int) -> int:
        return 10 if players == 2 else 7 if players <= 4 else 6

    def begin_turn(self, state: State) -> State:
        state = state.with_(phase=Phase.DRAW, taken=None)
        if state.stock:
            return state
        if len(state.discard) < 2 or state.refills >= MAX_REFILLS:
            return self._no_winner(state)
        stock = self._new_stock(state)
        return replace(
            state.logging(Did.REFILLED), stock=stock, discard=state.discard[:1], refills=state.refills + 1
        )

    def _new_stock(self, state: State) -> Cards:
        return shuffled(state.discard[1:], f"{state.seed}/{state.round}/{state.refills}")

    def _no_winner(self, state: State) -> State:
        return self.showdown(state, None)

    def _play(self, state: State, move: Move) -> State | Refusal:
        match move:
            case Draw() | Take() if state.phase is Phase.PLAY:
                return Refusal(Code.DRAWN_ALREADY)
            case Draw():
                return self._draw(state)
            case Take():
                return self._take(state)
            case Discard(card):
                if state.phase is not Phase.PLAY:
                    return Refusal(Code.DISCARD_FIRST, (card,))
                thrown = self._throw(state, card, Did.DISCARDED)
                return thrown if isinstance(thrown, Refusal) else self._end_turn(thrown)
            case Lay(melds):
                return Refusal(Code.MELDS_STAY_IN_HAND, sum(melds, ()))
            case Add(card):
                return Refusal(Code.MELDS_STAY_IN_HAND, (card,))
            case Pass():
                return Refusal(Code.NO_PASSING)
            case DealTo() | TurnUp() | Swap() | Declare() | Knock() | Done() | Buy() | Table():
                return Refusal(Code.NOT_IN_THIS_GAME)
            case _:
                assert_never(move)

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from (Draw(), Take(), *self.answers(state))
        if state.phase is Phase.PLAY:
            for card in dict.fromkeys(state.hand):
                yield from filter(None, (Discard(card), self.closing(card)))

    def _draw(self, state: State) -> State | Refusal:
        if not state.stock:
            return Refusal(Code.EMPTY_STOCK)
        drawn = state.gaining(state.turn, state.stock[:1]).logging(Did.DREW)
        return drawn.with_(stock=state.stock[1:], phase=Phase.PLAY)

    def _take(self, state: State) -> State | Refusal:
        if not state.discard:
            return Refusal(Code.EMPTY_PILE)
        card = state.discard[0]
        took = state.gaining(state.turn, (card,)).logging(Did.TOOK, (card,))
        taken = None if card in state.hand else card
        return took.with_(discard=state.discard[1:], phase=Phase.PLAY, taken=taken)

    def _throw(self, state: State, card: Card, did: Did) -> State | Refusal:
        """Puts `card` on the pile: a discard, or the first half of declaring or knocking."""
        if state.phase is not Phase.PLAY:
            return Refusal(Code.DRAW_FIRST, (card,))
        if refusal := not_held((card,), state.hand):
            return refusal
        if card == state.taken:
            return Refusal(Code.THROW_BACK, (card,))
        thrown = state.losing((card,)).logging(did, (card,))
        return thrown.with_(discard=(card, *state.discard), discarder=state.turn, taken=None)

    def _end_turn(self, state: State) -> State:
        return self.begin_turn(state.with_(turn=state.after(state.turn), passes=0))
