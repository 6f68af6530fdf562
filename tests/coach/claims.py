"""What each reason in kids, rummy and Liverpool claims, checked against the position by code of its own."""

from collections import Counter
from functools import cache
from itertools import chain, combinations_with_replacement, islice

from tests.coach.rounds import NAMES, played
from tutor.cards.arrange import all_melds
from tutor.cards.card import JOKER, SUITS, pack, without
from tutor.cards.contract import contracts
from tutor.cards.meld import Kind, Meld, MeldRules, card_at, extend, read_meld
from tutor.coach import coach
from tutor.rules.game import Did, Event
from tutor.rules.liverpool import contract
from tutor.rules.moves import Add, Buy, Declare, Discard, Draw, Lay, Pass, Swap, Take, cards_of
from tutor.rules.view import view_of
from tutor.words.coaching import nudge, sentence

MOVES = {move.__name__.lower(): move for move in (Take, Draw, Lay, Add, Swap, Declare, Buy, Pass)} | {
    "throw": Discard
}


@cache
def thirds(one, other, high_ace):
    rules = MeldRules(high_ace=high_ace)
    related = one.rank == other.rank or one.suit == other.suit
    cards = pack() if related and JOKER not in (one, other) else ()
    return [card for card in cards if isinstance(read_meld((one, other, card), rules), Meld)]


def nearness(hand, kinds):
    """The most real cards that the shortest melds of a contract can hold, besides the first in each."""
    runs = [[card_at(low + step, suit) for step in range(4)] for suit in SUITS for low in range(1, 12)]
    runs = [run for run in runs if len(set(run) & set(hand)) > 1] + [[]]

    def holding(chosen):
        left = without((card for card in hand if card != JOKER), chain(*chosen))
        sets = [
            min(3, count - start) - 1
            for count in Counter(c.rank for c in left).values()
            for start in range(0, count, 3)
        ]
        in_sets = sum(sorted(sets, reverse=True)[: kinds.count(Kind.SET)])
        return len(hand) - hand.count(JOKER) - len(left) + in_sets - sum(map(bool, chosen))

    return max(map(holding, combinations_with_replacement(runs, kinds.count(Kind.RUN))))


class Facts:
    """What can be said of a position and a reason. Each claim is a method, named as its reason."""

    def __init__(self, state, reason, move):
        self.state, self.reason, self.move, self.game = state, reason, move, state.game
        self.hand, self.rules, self.among, self.number = (
            state.hand,
            state.game.meld_rules,
            reason.among,
            reason.number,
        )
        self.card = reason.cards[0] if reason.cards else None
        self.others = without(self.hand, reason.cards[:1]) if cards_of(move) else self.hand
        self.with_card = (*self.others, self.card)

    def thirds(self, one, other):
        return thirds(one, other, self.rules.high_ace)

    def fits_table(self, card):
        return any(isinstance(extend(meld, card, self.rules), Meld) for meld in self.state.table)

    def lone(self, card, others):
        return card != JOKER and not self.fits_table(card) and not any(self.thirds(card, o) for o in others)

    def is_meld(self, cards, kind=None):
        meld = read_meld(cards, self.rules)
        return isinstance(meld, Meld) and kind in (None, meld.kind) and not without(cards, self.with_card)

    def in_a_meld(self, card, hand):
        return any(card in meld.cards for meld in all_melds(hand, self.rules))

    def wins(self, move):
        state = played(self.state, move)
        if not state.over and state.actor == self.state.actor:
            *_, (_, state) = coach.auto(state)
        return state.over and self.state.actor in state.outcome.winners

    def cards_left(self):
        return len(played(self.state, self.move).hands[self.state.actor])

    def saw(self, *dids, card):
        return any(Event(did, self.reason.seat, (card,)) in self.state.log for did in dids)

    def has_contract(self, hand):
        return any(contracts(hand, contract(self.state.round), self.rules, False))

    def contract_needs_it(self):
        """Not judged in the last round, whose runs have no set length."""
        kinds = contract(self.state.round)
        return self.state.round < 7 and nearness(self.with_card, kinds) > nearness(self.others, kinds)

    def one_short(self, cards):
        return any(isinstance(read_meld((*cards, card), self.rules), Meld) for card in pack())

    def part(self, kind):
        whole = read_meld(self.among + (JOKER,) * self.number, self.rules)
        held = self.card in self.among and not without(self.among, self.with_card)
        return held and isinstance(whole, Meld) and whole.kind is kind and kind in contract(self.state.round)

    def costs(self):
        return self.game.has_points and self.number == self.game.value(self.card)

    def few_cards(self):
        return (
            self.reason.seat != self.state.actor
            and len(self.state.hands[self.reason.seat]) == self.number <= 3
        )

    def may_come(self, card):
        return card in view_of(self.state).unseen()

    def next_picked_up(self, card):
        return self.reason.seat == self.state.after(self.state.actor) and self.saw(
            Did.TOOK, Did.BOUGHT, card=card
        )

    def added_to(self, kind):
        meld = self.state.table[self.move.meld]
        return meld.kind is kind and meld.cards == self.among and self.card != JOKER

    def goes_down_if_taken(self):
        return any(
            self.card in cards_of(m) and not isinstance(m, Discard)
            for m, _ in coach.auto(played(self.state, Take()))
        )

    def gets_a_joker(self):
        state = played(self.state, Take()) if self.move == Take() else self.state
        at = [meld.cards for meld in state.table].index(self.among)
        return played(state, Swap(self.card, at)).hand.count(JOKER) == state.hand.count(JOKER) + 1

    def melded(self, hand):
        return len(hand) - len(self.game.arrange(hand).loose)


CLAIMS = {
    "take-to-win": lambda f: f.wins(Take()),
    "take-for-set": lambda f: f.is_meld(f.among, Kind.SET) and f.card in f.among,
    "take-for-run": lambda f: f.is_meld(f.among, Kind.RUN) and f.card in f.among,
    "take-to-add": lambda f: f.fits_table(f.card) and f.goes_down_if_taken(),
    "take-to-play-more": lambda f: not f.fits_table(f.card) and f.goes_down_if_taken(),
    "take-for-pair": lambda f: (
        f.among[0] in f.hand
        and any(
            e.cards[0] in f.thirds(f.card, *f.among)
            for e in f.state.log
            if e.did in (Did.DISCARDED, Did.TURNED_UP)
        )
    ),
    "take-to-begin": lambda f: f.among[0] in f.hand and bool(f.thirds(f.card, *f.among)),
    "take-joker": lambda f: f.card == JOKER,
    "draw-no-pile": lambda f: not f.state.discard,
    "draw-no-fit": lambda f: f.lone(f.card, f.hand),
    "draw-only-near": lambda f: f.thirds(f.card, *f.among) and not f.in_a_meld(f.card, f.with_card),
    "draw-hoping": lambda f: f.may_come(*f.among) and f.in_a_meld(*f.among, f.hand + f.among),
    "draw-no-gain": lambda f: not f.wins(Take()) and not (f.among and f.in_a_meld(f.card, f.with_card)),
    "lay-set": lambda f: f.is_meld(f.reason.cards, Kind.SET),
    "lay-run": lambda f: f.is_meld(f.reason.cards, Kind.RUN),
    "lay-with-joker": lambda f: without(played(f.state, f.move).table[-1].meaning, f.reason.cards) == f.among,
    "lay-before-caught": Facts.few_cards,
    "lay-to-go-out": lambda f: f.wins(f.move) and f.cards_left() == f.number,
    "add-to-set": lambda f: f.added_to(Kind.SET),
    "add-to-run": lambda f: f.added_to(Kind.RUN),
    "add-joker": lambda f: f.card == JOKER and f.costs(),
    "add-to-open": lambda f: (
        f.among[0] in f.others and played(played(f.state, f.move), Add(*f.among, f.move.meld))
    ),
    "add-to-go-out": lambda f: f.wins(f.move) and f.cards_left() == f.number,
    "take-to-swap": Facts.gets_a_joker,
    "swap-for-joker": Facts.gets_a_joker,
    "swap-to-go-out": lambda f: f.gets_a_joker() and f.wins(f.move),
    "take-for-new-meld": lambda f: f.is_meld(f.among) and f.card in f.among and f.goes_down_if_taken(),
    "lay-new-tress": lambda f: f.is_meld(f.reason.cards, Kind.SET),
    "lay-new-straight": lambda f: f.is_meld(f.reason.cards, Kind.RUN),
    "declare": lambda f: f.wins(f.move),
    "throw-last": lambda f: f.wins(f.move),
    "throw-only": lambda f: f.others == f.among == (f.state.taken,),
    "throw-lone": lambda f: f.lone(f.card, f.others),
    "throw-costly": lambda f: f.lone(f.card, f.others) and f.costs(),
    "throw-dearest": lambda f: (
        f.lone(f.card, f.others)
        and f.costs()
        and all(f.game.value(card) < f.number for card in f.others if f.lone(card, without(f.hand, (card,))))
    ),
    "throw-safe": lambda f: f.lone(f.card, f.others) and f.saw(Did.DISCARDED, card=f.among[0]),
    "throw-hopeless": lambda f: all(
        not f.may_come(card) or any(card in e.cards for e in f.state.log if e.did is Did.TOOK)
        for card in (JOKER, *f.thirds(f.card, *f.among))
    ),
    "throw-keep-near": lambda f: not without(f.among, f.others) and any(map(f.may_come, f.thirds(*f.among))),
    "throw-keep-better": lambda f: (
        not without(f.among, f.others)
        and any(map(f.may_come, f.thirds(*f.among)))
        and not f.lone(f.card, f.others)
    ),
    "draw-and-buy-later": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "throw-and-buy-later": lambda f: f.state.round == 7 and len(f.hand) < f.number == 12,
    "throw-extra": lambda f: f.in_a_meld(f.card, f.hand) and f.melded(f.others) >= 3,
    "throw-spare": lambda f: not f.lone(f.card, f.others),
    "throw-not-to-feed": lambda f: (
        f.among[0] in f.others and f.thirds(*f.among) and f.next_picked_up(f.among[1])
    ),
    "take-for-contract": lambda f: f.has_contract(f.with_card) and not f.has_contract(f.hand),
    "take-for-tress": lambda f: f.part(Kind.SET) and f.contract_needs_it(),
    "take-for-straight": lambda f: f.part(Kind.RUN),
    "buy-joker": lambda f: f.card == JOKER,
    "buy-for-tress": lambda f: f.part(Kind.SET) and f.contract_needs_it(),
    "buy-for-straight": lambda f: f.part(Kind.RUN) and f.number <= 1 and f.contract_needs_it(),
    "buy-for-size": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "pass-for-now": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "pass-no-help": lambda f: not f.contract_needs_it() and not f.has_contract(f.with_card),
    "pass-too-little": lambda f: not f.has_contract(f.hand),
    "pass-have-contract": lambda f: f.has_contract(f.hand),
    "pass-enough-cards": lambda f: f.state.round == 7 and len(f.hand) + 1 >= 12,
    "pass-nearly-over": Facts.few_cards,
    "draw-not-for-contract": lambda f: not f.contract_needs_it(),
    "draw-no-place": lambda f: f.state.actor in f.state.down and not f.fits_table(f.card),
    "lay-contract": lambda f: f.state.actor in played(f.state, f.move).down,
    "lay-and-go-out": lambda f: f.wins(f.move) and f.cards_left() == f.number,
    "throw-not-needed": lambda f: not f.contract_needs_it() and f.costs(),
    "throw-keep-part": lambda f: not without(f.among, f.others) and f.one_short(f.among),
    "throw-no-place": lambda f: not f.fits_table(f.card) and f.costs(),
}
SLIPS = {
    "missed-win": lambda f: f.wins(coach.advise(view_of(f.state)).move) and not f.wins(f.move),
    "missed-winning-card": lambda f: f.wins(Take()),
    "missed-discard": lambda f: f.card == f.state.discard[0] and (not f.among or f.is_meld(f.among)),
    "took-useless": lambda f: f.lone(f.card, f.hand),
    "broke-meld": lambda f: f.card in f.among and f.is_meld(f.among),
    "broke-near": lambda f: (
        f.thirds(f.card, *f.among) and any(f.lone(card, without(f.hand, (card,))) for card in f.others)
    ),
    "threw-joker": lambda f: f.move == Discard(JOKER),
    "threw-addable": lambda f: f.fits_table(f.card),
    "threw-swappable": Facts.gets_a_joker,
    "fed-next": lambda f: f.thirds(f.card, *f.among) and f.next_picked_up(*f.among),
    "kept-costly": lambda f: f.costs() and f.number > f.game.value(f.move.card) and f.lone(f.card, f.others),
    "held-back": lambda f: (
        f.few_cards() and any(isinstance(m, Lay | Add) for m in f.game.legal_moves(f.state))
    ),
    "missed-buy": lambda f: f.card == JOKER or f.contract_needs_it() or f.has_contract(f.with_card),
    "missed-needed-buy": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "bought-useless": lambda f: not f.contract_needs_it(),
    "broke-contract": lambda f: f.state.round == 7 or f.contract_needs_it() or not f.has_contract(f.others),
    "kept-contract": lambda f: f.has_contract(f.others),
}


def check(state, slips):
    """Returns the kinds of reason that were checked."""
    view = view_of(state)
    advice = coach.advise(view)
    why = advice.reason.why
    assert isinstance(advice.move, MOVES[why.split("-")[0]])
    assert advice.reason.cards == (cards_of(advice.move) or state.discard[:1] * (why != "declare"))
    said = [(CLAIMS, advice.reason, advice.move)]
    for move in islice(state.game.legal_moves(state), 14) if slips else ():
        if slip := coach.slip(view, move):
            said.append((SLIPS, slip.reason, move))
    for claims, reason, move in said:
        text = sentence(reason, NAMES)
        assert claims[reason.why](Facts(state, reason, move)), (
            text,
            str(move),
            sorted(state.hand),
            state.round,
        )
        assert len(text) <= 110 and nudge(reason, NAMES).endswith(("?", "."))
        assert state.game.has_points or not ("cost" in text or "points" in text)
    return {reason.why for _, reason, _ in said}
