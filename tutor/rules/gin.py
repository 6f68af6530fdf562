"""Gin rummy: knocking, laying off, gin and the undercut."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.arrange import best_arrangements
from tutor.cards.card import Card, Cards, without
from tutor.cards.lay_offs import best_lay_offs
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Meld, MeldRules, fitting
from tutor.cards.refusal import Code, Refusal
from tutor.rules.base_game import not_held
from tutor.rules.card_game import CardGame
from tutor.rules.game import Did, Length, Phase, State, TurnStep
from tutor.rules.laying_game import add_to_table, additions
from tutor.rules.moves import Add, Done, Knock, Move, Pass, Take, cards_of
from tutor.rules.options import Option
from tutor.rules.outcome import Ending, Part, Sum, Term, count

KNOCK_LIMIT = 10
BONUS = 25
TARGET = 100
MATCH_BONUS = 100
LAST_CARDS = 2


class Gin(CardGame):
    name = "gin"
    players = range(2, 3)
    offered = (Option("round-bonus", ("25", "20", "0")), Option("first-card", ("ordinary", "offered")))
    steps = (TurnStep.DRAW, TurnStep.DISCARD)
    lengths = (Length(target=TARGET), Length(target=50), Length(rounds=1), Length(rounds=3))
    has_table = False
    left_over = Part.DEADWOOD
    match_bonuses = True
    may_keep = KNOCK_LIMIT

    def check_players(self, count: int) -> None:
        if count not in self.players:
            raise Malformed("Gin is for two.")

    def begin_round(self, state: State) -> State:
        return replace(state, phase=Phase.OFFER if self.options["first-card"] == "offered" else Phase.DRAW)

    def begin_turn(self, state: State) -> State:
        return replace(state, phase=Phase.DRAW) if state.stock or state.discard else self._no_winner(state)

    def answers(self, state: State) -> tuple[Move, ...]:
        return {Phase.OFFER: (Take(), Pass()), Phase.LAY_OFF: (Done(),)}.get(state.phase, ())

    def closing(self, card: Card) -> Move | None:
        return Knock(card)

    def variants(self, state: State, move: Move) -> tuple[Move, ...]:
        if not isinstance(move, Knock) or move.melds or isinstance(self.play(state, move), Refusal):
            return ()
        ways = self.best_melds(without(state.hand, (move.card,)))
        return tuple(Knock(move.card, tuple(meld.cards for meld in melds)) for melds in ways if len(ways) > 1)

    def running_sum(self, state: State, seat: int, rows: tuple[Cards, ...]) -> Sum | None:
        return count(Part.DEADWOOD, seat, self.arrange(state.hands[seat]).loose, self.value)

    def aim(self, sum_: Sum) -> int | None:
        return KNOCK_LIMIT

    def best_melds(self, hand: Cards) -> list[tuple[Meld, ...]]:
        """The ways to the least deadwood, first the one that fewest other cards could be added to."""

        def openings(melds: tuple[Meld, ...]) -> tuple[int, int]:
            return len({card for meld in melds for card in fitting(meld, self.meld_rules)} - set(hand)), len(
                melds
            )

        return sorted(
            (way.melds for way in best_arrangements(hand, self.meld_rules, self.value)), key=openings
        )

    def _meld_rules(self) -> MeldRules:
        return MeldRules()

    def _play(self, state: State, move: Move) -> State | Refusal:
        match state.phase, move:
            case Phase.LAY_OFF, Add() as add:
                return add_to_table(state, add)
            case Phase.LAY_OFF, Done():
                return self._settle(state, knocker=state.after(state.turn))
            case Phase.LAY_OFF, _:
                return Refusal(Code.ONLY_LAY_OFF, cards_of(move))
            case Phase.OFFER, Pass():
                phase = Phase.DRAW if state.passes else Phase.OFFER
                return replace(
                    state.logging(Did.PASSED),
                    turn=state.after(state.turn),
                    passes=state.passes + 1,
                    phase=phase,
                )
            case Phase.OFFER, _ if move != Take():
                return Refusal(Code.TAKE_OR_PASS, state.discard[:1])
            case Phase.DRAW, Take() if state.passes:
                return Refusal(Code.PASSED_CARD, state.discard[:1])
            case _, Knock() as knock:
                return self._knock(state, knock)
            case _, Done() | Add():
                return Refusal(Code.NOBODY_KNOCKED, cards_of(move))
        return super()._play(state, move)

    def _candidates(self, state: State) -> Iterator[Move]:
        yield from dict.fromkeys(super()._candidates(state))
        yield from additions(state)

    def _end_turn(self, state: State) -> State:
        return self._no_winner(state) if len(state.stock) <= LAST_CARDS else super()._end_turn(state)

    def _knock(self, state: State, move: Knock) -> State | Refusal:
        thrown = self._throw(state, move.card, Did.KNOCKED)
        if isinstance(thrown, Refusal):
            return thrown
        if move.melds:
            melds = not_held(cards_of(move), state.hand) or self._read_melds(move.melds)
            if isinstance(melds, Refusal):
                return melds
        else:
            melds = self.best_melds(thrown.hand)[0]
        shown = replace(thrown.losing(sum((meld.cards for meld in melds), ())), table=melds)
        deadwood = count(Part.DEADWOOD, state.turn, shown.hand, self.value)
        if deadwood.total > KNOCK_LIMIT:
            loose = shown.hand if move.melds else self._as_counted(thrown.hand, state.hand)
            return Refusal(Code.TOO_MUCH_DEADWOOD, loose, number=deadwood.total, needed=KNOCK_LIMIT)
        if not shown.hand:
            return self._settle(shown, knocker=state.turn)
        return replace(shown, phase=Phase.LAY_OFF, turn=state.after(state.turn))

    def _as_counted(self, kept: Cards, hand: Cards) -> Cards:
        """Of the equally good deadwoods of `kept`, the one most like that in the running sum of `hand`."""
        counted = self.arrange(hand).loose
        ways = (way.loose for way in best_arrangements(kept, self.meld_rules, self.value))
        loose = min(ways, key=lambda loose: len(without(loose, counted)))
        return tuple(card for card in kept if card in loose)

    def showdown(self, state: State, ender: int | None, melds: tuple[Meld, ...] = ()) -> State:
        """The knocker's other cards are melded in the best way, and the other player lays off in the best."""
        if ender is None:
            return self.score(state, None, ())
        state = replace(state, turn=ender)
        rest = without(state.hand, (card for meld in melds for card in meld.cards))
        melds += self.best_melds(rest)[0]
        state = replace(state.losing(sum((meld.cards for meld in melds), ())), table=melds)
        if state.hand:
            state = replace(state, turn=state.after(ender))
            for step in best_lay_offs(state.hand, melds).steps:
                added = add_to_table(state, Add(step.card, step.meld))
                assert isinstance(added, State)
                state = added
        return self._settle(state, ender)

    def _settle(self, state: State, knocker: int) -> State:
        loose = (
            hand if seat == knocker else self.arrange(hand).loose for seat, hand in enumerate(state.hands)
        )
        return self.score(state, knocker, tuple(self.counted(*each) for each in enumerate(loose)))

    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        if ender is None:
            return self._finish(state, Ending.NO_WINNER)
        knocker, other = ender, state.after(ender)
        mine, theirs = counts[knocker], counts[other]
        terms: tuple[Term, ...]
        if not mine.total:
            ending, winner = Ending.GIN, knocker
            terms = (Term(theirs.total, Part.DEADWOOD, theirs.seat), Term(BONUS, Part.GIN_BONUS))
        elif mine.total < theirs.total:
            ending, winner = Ending.KNOCK, knocker
            terms = (
                Term(theirs.total, Part.DEADWOOD, theirs.seat),
                Term(-mine.total, Part.DEADWOOD, mine.seat),
            )
        else:
            ending, winner = Ending.UNDERCUT, other
            difference = (
                Term(mine.total, Part.DEADWOOD, mine.seat),
                Term(-theirs.total, Part.DEADWOOD, theirs.seat),
            )
            terms = (*difference, Term(BONUS, Part.UNDERCUT_BONUS))
        points = Sum(Part.POINTS, winner, terms)
        sums = (*(deadwood for deadwood in (mine, theirs) if deadwood.terms), points)
        over = self._finish(state, ending, (winner,), {winner: points.total}, sums)
        ends_match = 0 < state.target <= state.scores[winner] + points.total
        return self._with_bonuses(over, winner) if ends_match else over

    def _with_bonuses(self, state: State, winner: int) -> State:
        assert state.outcome
        totals = []
        for seat, score in enumerate(state.outcome.totals):
            rounds = (state.won[seat] + (seat == winner)) * int(self.options["round-bonus"])
            bonuses = (Term(MATCH_BONUS * (seat == winner), Part.MATCH_BONUS), Term(rounds, Part.ROUND_BONUS))
            totals.append(Sum(Part.TOTAL, seat, (Term(score, Part.SCORE), *(b for b in bonuses if b.value))))
        sums = (*state.outcome.sums, *totals)
        return replace(
            state, outcome=replace(state.outcome, totals=tuple(s.total for s in totals), sums=sums)
        )

    def standings(self, state: State) -> tuple[int, ...]:
        """The first to the target wins, even if round bonuses give the other the higher total."""
        assert state.outcome
        return tuple(score + points for score, points in zip(state.scores, state.outcome.points, strict=True))
