"""Liverpool: seven rounds, each with a contract, and buying out of turn."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.arrange import all_melds
from tutor.cards.card import ACE, JOKER, Card, Cards, pack
from tutor.cards.contract import contracts
from tutor.cards.meld import Kind, MeldRules
from tutor.cards.refusal import Code, Refusal
from tutor.rules.game import Did, Length, Phase, State, with_item
from tutor.rules.laying_game import TABLE_JOKERS, LayingGame
from tutor.rules.moves import Add, Buy, Lay, Move, Pass, Swap
from tutor.rules.options import Option
from tutor.rules.outcome import Ending, Sum

SETS_AND_RUNS = ((2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
LAST_ROUND = len(SETS_AND_RUNS)


def contract(round_: int) -> tuple[Kind, ...]:
    sets, runs = SETS_AND_RUNS[round_ - 1]
    return (Kind.SET,) * sets + (Kind.RUN,) * runs


class Liverpool(LayingGame):
    name = "liverpool"
    players = range(3, 7)
    offered = (
        Option("deal", ("10", "11", "12", "10-then-12")),
        Option("buys", ("3", "unlimited")),
        Option("jokers", ("2", "1", "0")),
        TABLE_JOKERS,
        Option("after-contract", ("add", "new-melds")),
    )
    lengths = (Length(rounds=LAST_ROUND),)
    lowest_wins = True
    last_round = LAST_ROUND
    has_contracts = True
    counts_when_nobody_is_out = True

    def deck(self, players: int) -> Cards:
        decks = 2 if players <= 4 else 3
        return pack(copies=decks, jokers=decks * int(self.options["jokers"]))

    def hand_size(self, players: int, round_: int) -> int:
        if self.options["deal"] == "10-then-12":
            return 12 if round_ >= 5 else 10
        return int(self.options["deal"])

    def value(self, card: Card) -> int:
        return 50 if card.is_joker else 20 if card.rank == ACE else 10 if card.rank >= 10 else 5

    def contract(self, round_: int) -> tuple[Kind, ...]:
        return contract(round_)

    def buys_left(self, used: int) -> int | None:
        return None if self.options["buys"] == "unlimited" else max(0, int(self.options["buys"]) - used)

    def allows_new_melds(self) -> bool:
        """Whether a player whose contract is down may lay more melds."""
        return self.options["after-contract"] == "new-melds"

    def buys_open(self, state: State, seat: int) -> int | None:
        left = self.buys_left(state.buys[seat])
        return 0 if left and seat in state.down else left

    def slots(self, state: State) -> tuple[Kind | None, ...]:
        if state.actor not in state.down:
            return contract(state.round)
        return (None,) if self.allows_new_melds() else ()

    def answers(self, state: State) -> tuple[Move, ...]:
        return (Buy(), Pass()) if state.phase is Phase.BUY else ()

    def _meld_rules(self) -> MeldRules:
        return MeldRules(min_run=4, max_set=len(self.deck(max(self.players))), high_ace=True)

    def _play(self, state: State, move: Move) -> State | Refusal:
        match state.phase, move:
            case Phase.BUY, Buy():
                sold = state.gaining(state.actor, state.discard[:1] + state.stock[:1])
                return replace(
                    sold.logging(Did.BOUGHT, state.discard[:1]),
                    discard=state.discard[1:],
                    stock=state.stock[1:],
                    buys=with_item(state.buys, state.actor, state.buys[state.actor] + 1),
                    asking=(),
                    phase=Phase.PLAY,
                )
            case Phase.BUY, Pass():
                return self._ask(state.logging(Did.PASSED), state.asking[1:])
            case Phase.BUY, _:
                return Refusal(Code.BUY_OR_PASS, state.discard[:1])
            case _, Buy() | Pass():
                return Refusal(Code.NOBODY_ASKED)
        return super()._play(state, move)

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from super()._candidates(state)
        if state.phase is Phase.PLAY and state.turn not in state.down:
            for melds in contracts(
                state.hand, contract(state.round), self.meld_rules, state.round == LAST_ROUND
            ):
                yield Lay(tuple(meld.cards for meld in melds))
        elif state.phase is Phase.PLAY and self.allows_new_melds():
            yield from (Lay((meld.cards,)) for meld in all_melds(state.hand, self.meld_rules))

    def _draw(self, state: State) -> State | Refusal:
        drawn = super()._draw(state)
        if isinstance(drawn, Refusal) or not (drawn.stock and drawn.discard):
            return drawn
        others = (state.after(state.turn, steps) for steps in state.seats[1:])
        return self._ask(drawn, tuple(seat for seat in others if self._may_buy(state, seat)))

    def _may_buy(self, state: State, seat: int) -> bool:
        return seat != state.discarder and seat not in state.down and self.buys_left(state.buys[seat]) != 0

    def _ask(self, state: State, seats: tuple[int, ...]) -> State:
        return replace(state, asking=seats, phase=Phase.BUY if seats else Phase.PLAY)

    def _lay(self, state: State, rows: tuple[Cards, ...]) -> State | Refusal:
        if state.turn in state.down and self.allows_new_melds():
            return self._put_down_one(state, rows)
        if state.turn in state.down:
            return Refusal(Code.NO_NEW_MELDS, sum(rows, ()))
        laid = self._put_down(state, rows)
        if isinstance(laid, Refusal):
            return laid
        if sorted(meld.kind for meld in laid.table[len(state.table) :]) != sorted(contract(state.round)):
            sets, runs = SETS_AND_RUNS[state.round - 1]
            return Refusal(Code.WRONG_CONTRACT, sum(rows, ()), number=state.round, sets=sets, runs=runs)
        if state.round == LAST_ROUND and laid.hand:
            return Refusal(Code.WHOLE_HAND, laid.hand)
        return replace(laid, down=state.down | {state.turn})

    def _add(self, state: State, move: Add) -> State | Refusal:
        return (
            super()._add(state, move)
            if state.turn in state.down
            else Refusal(Code.CONTRACT_FIRST, (move.card,))
        )

    def _swap(self, state: State, move: Swap) -> State | Refusal:
        if state.turn not in state.down:
            return Refusal(Code.CONTRACT_FIRST, (move.card,), wanted=(JOKER,))
        return super()._swap(state, move)

    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        ending, winners = (Ending.NO_WINNER, ()) if ender is None else (Ending.WENT_OUT, (ender,))
        sums = tuple(hand for hand in counts if hand.terms)
        return self._finish(state, ending, winners, {hand.seat: hand.total for hand in sums}, sums)
