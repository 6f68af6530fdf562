"""Questions that are answered by picking cards."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, islice

from tutor.cards.arrange import best_arrangements, short_melds
from tutor.cards.card import ACE, JOKER, Card, Cards, without
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Kind, Meld, read_meld
from tutor.cards.notation import read_card, read_cards
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend
from tutor.coach.near_melds import completing
from tutor.lessons import meld_words
from tutor.lessons.board import Board
from tutor.lessons.goals.melds import ADD, SKILLS
from tutor.lessons.named_values import some_cards, word
from tutor.lessons.questions.choices import NEAR_MISS, added_to
from tutor.lessons.questions.quiz import Form, Question, Quiz, Wrong, picking
from tutor.rules import fields
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.refusals import explain
from tutor.words.seats import Names

_SUITS_BY_COLOUR = {"red": "DHR", "rød": "DHR", "black": "CSK", "svart": "CSK"}
# Refusals that explain a run to a child who was asked for a set, and the other way round.
_OF_THE_OTHER_KIND: dict[Kind | None, tuple[Code, ...]] = {
    Kind.SET: (
        Code.GAP,
        Code.MIXED_SUITS,
        Code.HIGH_ACE,
        Code.ROUND_THE_CORNER,
        Code.PAST_THIRTEEN,
        Code.TWICE_IN_RUN,
    ),
    Kind.RUN: (Code.DIFFERENT_RANKS, Code.COLOUR_TWICE, Code.SET_FULL),
}


def pick_a(kind: Kind | None) -> Question:
    def question(board: Board, names: Names) -> Quiz:
        game = board.game

        def judge(cards: Cards) -> Wrong | None:
            meld = read_meld(cards, game.meld_rules)
            if isinstance(meld, Refusal) and meld.code in _OF_THE_OTHER_KIND.get(kind, ()):
                return Wrong(meld_words.rule_of(kind, game), cards)
            if isinstance(meld, Refusal):
                return Wrong(explain(meld, game, names), meld.cards)
            return None if kind in (None, meld.kind) else Wrong(meld_words.other_kind(meld, game), cards)

        nudge = meld_words.look_for(kind, game)
        melds = [meld.cards for meld in short_melds(board.pool, game.meld_rules)]
        return picking(Form.CARDS, melds, judge, lambda cards: _is(board, cards), nudge, SKILLS.get(kind))

    return question


def pick_all(value: object) -> Question:
    belongs = _card_filter(value)

    def question(board: Board, names: Names) -> Quiz:
        right = tuple(filter(belongs, board.pool))

        def stray(card: Card) -> str:
            return _("{card} does not belong with {other}. Look closely at both.").format(
                card=chip(card), other=chip(right[0])
            )

        return exactly([right], stray, _("Look at them one at a time."))

    return question


def deadwood(board: Board, names: Names) -> Quiz:
    game = board.game
    worth = game.value if game.has_points else lambda card: 1
    ways = list(islice(best_arrangements(board.pool, game.meld_rules, worth), 50))

    def stray(card: Card) -> str:
        meld = next(m.cards for way in ways for m in way.melds if card in m.cards)
        return _("{card} is not left over. It goes with {others}.").format(
            card=chip(card), others=chips(without(meld, (card,)))
        )

    return exactly(
        [way.loose for way in ways], stray, _("Find what goes together first. What is left over?"), NEAR_MISS
    )


def exactly(answers: list[Cards], stray: Callable[[Card], str], nudge: str, skill: str | None = None) -> Quiz:
    """All the cards of one of `answers`, and no others."""

    def judge(cards: Cards) -> Wrong | None:
        nearest = min(answers, key=lambda right: len(without(cards, right)) + len(without(right, cards)))
        if extra := without(cards, nearest):
            return Wrong(stray(extra[0]), extra)
        return Wrong(_("Good so far, but there is more to find.")) if without(nearest, cards) else None

    form = Form.CARD if all(len(right) == 1 for right in answers) else Form.CARDS
    return replace(picking(form, answers, judge, lambda cards: "", nudge, skill), exact=True)


def one_card(
    board: Board,
    fault: Callable[[Card], str | None],
    because: Callable[[Card], str],
    nudge: str,
    skill: str | None = None,
) -> Quiz:
    def judge(cards: Cards) -> Wrong | None:
        words = fault(cards[0]) if len(cards) == 1 else _("Pick just one.")
        return Wrong(words, cards) if words else None

    return picking(
        Form.CARD, [(c,) for c in board.pool], judge, lambda cards: because(cards[0]), nudge, skill
    )


def odd_one_out(board: Board, names: Names) -> Quiz:
    """The rest are a meld. If no card leaves a meld, the rest share a suit, a rank or a colour."""
    pool, rules = board.pool, board.game.meld_rules
    spend(len(pool) ** 2 // 2)
    tests: list[Callable[[Cards], bool]] = [
        lambda rest: isinstance(read_meld(rest, rules), Meld),
        lambda rest: len({card.suit for card in rest}) == 1,
        lambda rest: len({card.rank for card in rest}) == 1,
        lambda rest: len({card.suit in "DH" for card in rest}) == 1,
    ]
    odd = next(filter(None, ([c for c in pool if test(without(pool, (c,)))] for test in tests)), [])

    def fault(card: Card) -> str | None:
        if card in odd:
            return None
        return _("{card} belongs with {others}. Which one does not?").format(
            card=chip(card), others=chips(without(pool, (card, *odd[:1]))[:3])
        )

    def because(card: Card) -> str:
        return _("{card} does not belong with the others.").format(card=chip(card))

    return one_card(board, fault, because, _("Which ones belong together?"), NEAR_MISS)


def completes(board: Board, names: Names) -> Quiz:
    def fault(card: Card) -> str | None:
        longer = added_to(board, card)
        return explain(longer, board.game, names) if isinstance(longer, Refusal) else None

    def because(card: Card) -> str:
        longer = added_to(board, card)
        return meld_words.what_it_is(longer, board.game) if isinstance(longer, Meld) else ""

    return one_card(board, fault, because, _("What is missing? Try them one at a time."), ADD)


def extreme(highest: bool) -> Question:
    def question(board: Board, names: Names) -> Quiz:
        best = (max if highest else min)(board.pool)

        def fault(card: Card) -> str | None:
            if card.rank == best.rank:
                return None
            if card.rank == ACE and not card.is_tile:
                return _("The ace counts as 1, so it is the lowest.")
            return _order(*sorted((card, best)))

        return one_card(board, fault, lambda card: "", _("Count upwards from the lowest."))

    return question


def costs_most(board: Board, names: Names) -> Quiz:
    value = board.game.value

    def counts(card: Card) -> str:
        return _("{card} counts {value}.").format(card=chip(card), value=value(card))

    def fault(card: Card) -> str | None:
        less = value(card) < max(map(value, board.pool))
        return " ".join((counts(card), _("Another one counts more."))) if less else None

    return one_card(board, fault, counts, _("What does each one count?"), "count-points")


def neighbour(step: int) -> Callable[[object], Question]:
    def read(value: object) -> Question:
        known = read_card(fields.text(value))

        def fault(card: Card) -> str | None:
            if card.rank == known.rank + step:
                return None
            if (card.rank - known.rank) * step > 0:
                return _("There is something between {low} and {high}.").format(
                    low=chip(min(card, known)), high=chip(max(card, known))
                )
            return _order(*sorted((card, known)))

        def because(card: Card) -> str:
            return _order(*sorted((card, known)))

        return lambda board, names: one_card(board, fault, because, _("Count upwards from the lowest."))

    return read


def in_order(board: Board, names: Names) -> Quiz:
    def judge(cards: Cards) -> Wrong | None:
        for at, card in enumerate(cards):
            if lower := [other for other in without(board.pool, cards[:at]) if other.rank < card.rank]:
                return Wrong(_order(max(lower), card), (card,))
        return Wrong(_("Use all of them, from the lowest up.")) if len(cards) < len(board.pool) else None

    return picking(
        Form.CARDS, [tuple(sorted(board.pool))], judge, lambda cards: "", _("Which one is the lowest?")
    )


def near_meld(board: Board, names: Names) -> Quiz:
    rules = board.game.meld_rules

    def judge(cards: Cards) -> Wrong | None:
        if len(cards) != 2:
            return Wrong(_("Pick two that go together."))
        if completing(cards[0], cards[1], rules):
            return None
        return Wrong(_("{cards} do not go together.").format(cards=chips(cards)), cards)

    def because(cards: Cards) -> str:
        wanted = without(completing(cards[0], cards[1], rules), cards)[:1]
        return _("{cards} go together. With {wanted} you would have three!").format(
            cards=chips(cards), wanted=chips(wanted)
        )

    pairs: list[Cards] = list(combinations(board.pool, 2))
    return picking(
        Form.CARDS, pairs, judge, because, _("Which two are alike, or close in one suit?"), NEAR_MISS
    )


def shared(board: Board, names: Names) -> Quiz:
    melds = short_melds(board.pool, board.game.meld_rules)

    def homes(card: Card) -> list[Meld]:
        return list({meld.kind: meld for meld in melds if card in meld.cards}.values())

    def fault(card: Card) -> str | None:
        if not (found := homes(card)):
            return _("{card} is left over.").format(card=chip(card))
        only = _("{card} fits in only one place: {meld}.").format(card=chip(card), meld=chips(found[0].cards))
        return None if len(found) > 1 else only

    def because(card: Card) -> str:
        return _("{card} fits in two places, but can be used only once.").format(card=chip(card))

    return one_card(
        board, fault, because, _("Find what goes together. Which one is needed twice?"), NEAR_MISS
    )


def joker_is(board: Board, names: Names) -> Quiz:
    rules = board.game.meld_rules
    meld = next((read_meld(row, rules) for row in board.melds if JOKER in row), None)
    if not isinstance(meld, Meld):
        raise Malformed("This needs a meld with a joker in it.")

    def in_its_place(card: Card) -> Cards | None:
        for index, meant in enumerate(meld.meaning):
            cards = (*meld.cards[:index], card, *meld.cards[index + 1 :])
            stands_for = (
                meld.cards[index] == JOKER and card.rank == meant.rank and meant.suit in ("", card.suit)
            )
            if stands_for and isinstance(read_meld(cards, rules), Meld):
                return cards
        return None

    def fault(card: Card) -> str | None:
        words = _("{card} cannot take the joker’s place in {meld}.")
        return None if in_its_place(card) else words.format(card=chip(card), meld=chips(meld.cards))

    def because(card: Card) -> str:
        return _is(board, in_its_place(card) or ())

    return one_card(board, fault, because, _("Cover the joker. What is missing there?"), ADD)


def _is(board: Board, cards: Cards) -> str:
    meld = read_meld(cards, board.game.meld_rules)
    return meld_words.what_it_is(meld, board.game) if isinstance(meld, Meld) else ""


def _order(low: Card, high: Card) -> str:
    if low.rank == high.rank:
        return _("{low} and {high} are just as high.").format(low=chip(low), high=chip(high))
    return _("{low} comes before {high}.").format(low=chip(low), high=chip(high))


def _card_filter(value: object) -> Callable[[Card], bool]:
    """A suit, red or black, a tile colour or a rank, in any spelling that a card can have."""
    name = word(value) or "?"
    if name in _SUITS_BY_COLOUR:
        return lambda card: not card.is_joker and card.suit in _SUITS_BY_COLOUR[name]
    if name in ("pictures", "jokers"):
        return lambda card: card.is_joker if name == "jokers" else card.rank > 10
    for spelling, by_suit in ((f"{name} 2", True), (f"{name} hearts", False), (f"{name} red", False)):
        try:
            (sample,) = read_cards(spelling)
        except ValueError:
            continue
        return lambda card: card.suit == sample.suit if by_suit else card.rank == sample.rank
    raise Malformed("Name a suit, a colour or a rank here, like hearts, red, 7 or K.")


def own_cards(value: object) -> Question:
    cards = some_cards(value)

    def question(board: Board, names: Names) -> Quiz:
        answers = [() if without(cards, board.pool) else cards]
        return exactly(answers, _not_it, _("Look at them one at a time."))

    return question


def own_card(value: object) -> Question:
    cards = some_cards(value)

    def fault(card: Card) -> str | None:
        return None if card in cards else _not_it(card)

    return lambda board, names: one_card(board, fault, lambda card: "", _("Look at them one at a time."))


def _not_it(card: Card) -> str:
    return _("We are not looking for {card}. Try another one.").format(card=chip(card))
