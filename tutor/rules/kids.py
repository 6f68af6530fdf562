"""Rummy for children: keep the melds in hand, and declare when the whole hand is threes and fours."""

from tutor.cards.arrange import Arrangement, all_melds, best_arrangement
from tutor.cards.card import Card, Cards
from tutor.cards.meld import MIN_SET, MeldRules, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.rules.card_game import CardGame
from tutor.rules.game import Did, Length, Phase, State, TurnStep
from tutor.rules.moves import Declare, Move
from tutor.rules.options import Option
from tutor.rules.outcome import Ending, Sum


class Kids(CardGame):
    name = "kids"
    players = range(2, 7)
    offered = (Option("goal", ("after-discard", "with-drawn-card")), Option("deal", ("usual", "3", "6", "7")))
    steps = (TurnStep.DRAW, TurnStep.DISCARD)
    lengths = (Length(rounds=3), Length(rounds=1), Length(rounds=5), Length(target=3))
    for_the_youngest = True
    has_table = False
    has_points = False

    @property
    def discards_to_declare(self) -> bool:
        return self.options["goal"] == "after-discard"

    def hand_size(self, players: int, round_: int) -> int:
        deal = self.options["deal"]
        return super().hand_size(players, round_) if deal == "usual" else int(deal)

    def arrange(self, hand: Cards) -> Arrangement:
        return best_arrangement(hand, self.meld_rules, lambda card: 1)

    def score(self, state: State, ender: int | None, counts: tuple[Sum, ...]) -> State:
        if ender is None:
            return self._finish(state, Ending.NO_WINNER)
        return self._finish(state, Ending.DECLARED, (ender,))

    def answers(self, state: State) -> tuple[Move, ...]:
        return () if self.discards_to_declare else (Declare(),)

    def closing(self, card: Card) -> Move | None:
        return Declare(card) if self.discards_to_declare else None

    def why_no_win(self, hand: Cards) -> Refusal | None:
        """What keeps `hand` from being all melds, if anything."""
        loose = self.arrange(hand).loose
        if not loose:
            return None if hand else Refusal(Code.TOO_FEW, needed=MIN_SET)
        any_length = best_arrangement(hand, MeldRules(), lambda card: 1)
        if not any_length.loose:
            long = max((meld.cards for meld in any_length.melds), key=lambda cards: len(cards) == 5)
            return Refusal(Code.THREE_OR_FOUR, long, long)
        return self._shared_card(hand) or self._near_miss(loose)

    def _shared_card(self, hand: Cards) -> Refusal | None:
        melds = all_melds(hand, self.meld_rules)
        if {card for meld in melds for card in meld.cards} != set(hand):
            return None
        for card in hand:
            with_twin = self.arrange((*hand, card))
            if not with_twin.loose:
                both = sum((meld.cards for meld in with_twin.melds if card in meld.cards), ())
                return Refusal(Code.CARD_IN_TWO_MELDS, (card,), tuple(dict.fromkeys(both)))
        return None

    def _near_miss(self, loose: Cards) -> Refusal:
        """Loose cards that look like a meld get that meld's explanation."""
        flaw = read_meld(loose, self.meld_rules)
        if not isinstance(flaw, Refusal) or len(loose) > self.meld_rules.max_run:
            return Refusal(Code.LOOSE_CARDS, loose)
        one_card_off = flaw.code in (Code.MIXED_SUITS, Code.GAP) and len(flaw.wanted) == 1
        if one_card_off or flaw.code in (Code.HIGH_ACE, Code.ROUND_THE_CORNER):
            return flaw
        return Refusal(Code.LOOSE_CARDS, loose, wanted=flaw.wanted if flaw.code is Code.TOO_FEW else ())

    def _meld_rules(self) -> MeldRules:
        return MeldRules(max_run=4)

    def _play(self, state: State, move: Move) -> State | Refusal:
        if not isinstance(move, Declare):
            return super()._play(state, move)
        shown = self._show(state, move.card)
        if isinstance(shown, Refusal):
            return shown
        return self.why_no_win(shown.hand) or self.showdown(shown, state.turn)

    def _show(self, state: State, card: Card | None) -> State | Refusal:
        if state.phase is not Phase.PLAY:
            return Refusal(Code.DRAW_FIRST)
        if self.discards_to_declare:
            return self._throw(state, card, Did.DECLARED) if card else Refusal(Code.DECLARE_WITH_DISCARD)
        return Refusal(Code.DECLARE_WITHOUT_DISCARD, (card,)) if card else state.logging(Did.DECLARED)
