"""What each reason in kids, rummy and Liverpool claims.

That something can be done is proved by playing it through the rules. The rest is left to `plain_cards`.
"""

from collections import Counter

from tests.coach import plain_cards
from tests.coach.rounds import played
from tutor.cards.card import JOKER, pack, without
from tutor.cards.meld import Kind
from tutor.coach import coach
from tutor.rules.game import Did, Event
from tutor.rules.moves import Add, Discard, Lay, Swap, Take, cards_of
from tutor.rules.view import view_of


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
        return plain_cards.thirds(one, other, self.rules.high_ace)

    @property
    def rows(self):
        return tuple(map(plain_cards.row_of, self.state.table))

    @property
    def kinds(self):
        return tuple(map(str, self.game.contract(self.state.round)))

    def fits_table(self, card):
        return any(any(plain_cards.grown(row, card, self.rules)) for row in self.rows)

    def lone(self, card, others):
        return card != JOKER and not self.fits_table(card) and not any(self.thirds(card, o) for o in others)

    def is_meld(self, cards, kind=None):
        kinds = plain_cards.kinds_of(cards, self.rules)
        return (kind in kinds if kind else kinds) and not without(cards, self.with_card)

    def in_a_meld(self, card, hand):
        return any(card in cards for cards, _ in plain_cards.melds_in(tuple(sorted(hand)), self.rules))

    def left(self, hand):
        """The fewest cards that are not melded after a turn's play with this hand."""
        hand, options = tuple(sorted(hand)), self.game.options
        if not self.game.has_table:
            goal = len(self.with_card) - (options["goal"] == "after-discard")
            return len(hand) - plain_cards.most_melded(hand, goal, self.rules)
        lays, swaps = options.get("after-contract") != "add", options["table-jokers"] == "swap"
        ways = plain_cards.contracts(
            hand, () if self.state.actor in self.state.down else self.kinds, self.rules
        )
        return min(
            plain_cards.fewest_left(left, self.rows + rows, self.rules, lays, swaps) for left, rows in ways
        )

    def no_gain(self):
        """Taking the card leaves one more card to get rid of, or it may not be the one card that is left."""
        taking = self.left(self.with_card)
        return taking > self.left(self.hand) or (taking <= 1 and not self.wins(Take()))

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
        return any(plain_cards.contracts(tuple(sorted(hand)), self.kinds, self.rules))

    def nearness(self, hand):
        if self.state.round == 7:
            return plain_cards.last_round_nearness(hand, max(12, len(self.with_card)))
        return plain_cards.nearness(tuple(sorted(hand)), self.kinds)

    def contract_needs_it(self):
        return self.nearness(self.with_card) > self.nearness(self.others)

    def spare_twin(self):
        in_a_run = any(o.suit == self.card.suit and o != self.card for o in self.others)
        return self.card in self.others and "run" in self.kinds and in_a_run and not self.contract_needs_it()

    def one_short(self, cards):
        return any(plain_cards.kinds_of((*cards, card), self.rules) for card in pack())

    def part(self, kind):
        whole = plain_cards.kinds_of(self.among + (JOKER,) * self.number, self.rules)
        held = self.card in self.among and not without(self.among, self.with_card)
        return held and kind in whole and kind in self.kinds

    def costs(self):
        return self.game.has_points and self.number == self.game.value(self.card)

    def few_cards(self):
        return (
            self.reason.seat != self.state.actor
            and len(self.state.hands[self.reason.seat]) == self.number <= 3
        )

    def copies_to_come(self, card):
        """Those that are not in sight, nor seen to go into another hand and not out again."""
        state, known = self.state, Counter()
        for event in state.log:
            if event.did in (Did.TOOK, Did.BOUGHT):
                known[event.seat] += event.cards.count(card)
            else:
                known[event.seat] = max(0, known[event.seat] - event.cards.count(card))
            known[event.seat] += event.did is Did.SWAPPED and card == JOKER
        known[state.actor] = self.hand.count(card)
        in_sight = [*state.discard, *(each for meld in state.table for each in meld.cards)]
        return self.game.deck(len(state.hands)).count(card) - in_sight.count(card) - known.total()

    def may_come(self, card):
        return self.copies_to_come(card) > 0

    def chances(self, one, other):
        return sum(map(self.copies_to_come, self.thirds(one, other)))

    def hopeless(self):
        mate = self.among[0]
        waits = mate in self.others and self.thirds(self.card, mate)
        return waits and not self.chances(self.card, mate) and not self.may_come(JOKER)

    def marked(self, cards):
        return cards in [group.cards for group in coach.marks(view_of(self.state))]

    def unmelded(self):
        marks = coach.groups(view_of(self.state))
        return without(self.others, [card for group in marks if group.complete for card in group.cards])

    def next_picked_up(self, card):
        return self.reason.seat == self.state.after(self.state.actor) and self.saw(
            Did.TOOK, Did.BOUGHT, card=card
        )

    def added_to(self, kind):
        meld = self.state.table[self.move.meld]
        return meld.kind is kind and meld.cards == self.among and self.card != JOKER

    def goes_down_if_taken(self):
        """The coach puts it on the table in this turn, or holds it in a meld that she waits with."""
        state = played(self.state, Take())
        for move, after in coach.auto(state):
            if self.card in (
                coach.advise(view_of(state)).reason.among if isinstance(move, Discard) else cards_of(move)
            ):
                return (
                    not isinstance(move, Discard)
                    or coach.advise(view_of(state)).reason.why == "throw-and-hide"
                )
            state = after
        return False

    def gets_a_joker(self):
        state = played(self.state, Take()) if self.move == Take() else self.state
        at = [meld.cards for meld in state.table].index(self.among)
        return played(state, Swap(self.card, at)).hand.count(JOKER) == state.hand.count(JOKER) + 1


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
    "draw-only-near": lambda f: (
        f.among[0] in f.hand and f.thirds(f.card, *f.among) and not f.in_a_meld(f.card, f.with_card)
    ),
    "draw-unseen": lambda f: not f.in_a_meld(f.card, f.with_card),
    "draw-hoping": lambda f: f.may_come(*f.among) and f.in_a_meld(*f.among, f.hand + f.among),
    "draw-no-gain": lambda f: not f.in_a_meld(f.card, f.with_card) if f.among else f.no_gain(),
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
    "take-after-swap": lambda f: JOKER in f.among and f.goes_down_if_taken(),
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
    "throw-before-caught": lambda f: (
        f.costs()
        and f.reason.seat != f.state.actor
        and len(f.state.hands[f.reason.seat]) <= 3
        and f.number > min(map(f.game.value, f.others))
    ),
    "throw-safe": lambda f: f.lone(f.card, f.others) and f.saw(Did.DISCARDED, card=f.among[0]),
    "throw-hopeless": Facts.hopeless,
    "throw-they-took": lambda f: (
        f.hopeless() and f.among[1] in f.thirds(f.card, f.among[0]) and f.saw(Did.TOOK, card=f.among[1])
    ),
    "throw-and-hide": lambda f: (
        not without(f.among, f.others)
        and not plain_cards.fewest_left(tuple(sorted(f.among)), (), f.rules, True, False)
        and f.number == sum(map(f.game.value, f.among))
        and min(len(hand) for seat, hand in enumerate(f.state.hands) if seat != f.state.actor) >= 7
    ),
    "throw-keep-joker": lambda f: (
        not without((JOKER, *f.among), f.others)
        and f.number == f.game.value(JOKER)
        and any(
            f.may_come(card) and plain_cards.kinds_of((JOKER, *f.among, card), f.rules) for card in pack()
        )
    ),
    "throw-keep-near": lambda f: not without(f.among, f.others) and f.chances(*f.among) and f.marked(f.among),
    "throw-keep-better": lambda f: (
        not without(f.among, f.others)
        and f.marked(f.among)
        and f.chances(*f.among) > max(f.chances(f.card, other) for other in f.unmelded()) > 0
    ),
    "draw-and-buy-later": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "throw-and-buy-later": lambda f: f.state.round == 7 and len(f.hand) < f.number == 12,
    "throw-extra": lambda f: f.in_a_meld(f.card, f.hand) and f.left(f.others) < f.left(f.hand),
    "throw-spare": lambda f: not f.lone(f.card, f.others) or f.contract_needs_it() or f.state.round == 7,
    "throw-not-to-feed": lambda f: (
        f.among[0] in f.others and f.thirds(*f.among) and f.next_picked_up(f.among[1])
    ),
    "take-for-contract": lambda f: f.has_contract(f.with_card) and not f.has_contract(f.hand),
    "take-for-tress": lambda f: f.part(Kind.SET) and f.contract_needs_it(),
    "take-with-contract": lambda f: f.has_contract(f.hand) and f.goes_down_if_taken(),
    "buy-for-contract": lambda f: f.has_contract(f.with_card) and not f.has_contract(f.hand),
    "draw-have-contract": lambda f: f.has_contract(f.hand) and f.no_gain(),
    "draw-helps-little": lambda f: f.contract_needs_it() and not f.has_contract(f.with_card),
    "take-for-straight": lambda f: f.part(Kind.RUN) and f.contract_needs_it(),
    "buy-joker": lambda f: f.card == JOKER,
    "buy-for-tress": lambda f: f.part(Kind.SET) and f.contract_needs_it(),
    "buy-for-straight": lambda f: f.part(Kind.RUN) and f.number <= 1 and f.contract_needs_it(),
    "buy-to-begin-tress": lambda f: f.part(Kind.SET) and len(f.among) == 2 and f.contract_needs_it(),
    "buy-for-size": lambda f: f.state.round == 7 and len(f.hand) + 1 < f.number == 12,
    "pass-for-now": lambda f: (
        f.state.round == 7 and len(f.hand) + 1 < f.number == 12 and not f.contract_needs_it()
    ),
    "pass-no-help": lambda f: not f.contract_needs_it() and not f.has_contract(f.with_card),
    "pass-twin": lambda f: f.spare_twin() and not f.has_contract(f.with_card),
    "draw-twin": Facts.spare_twin,
    "throw-twin": Facts.spare_twin,
    "pass-too-little": lambda f: not f.has_contract(f.with_card),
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
