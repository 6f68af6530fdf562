"""Goals for dealing, drawing, buying and discarding. The first such choice in a task is the one judged."""

from collections.abc import Mapping

from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.meld import fitting
from tutor.coach.near_melds import partners
from tutor.lessons.goals.goal import LEARNER_SEAT, Goal, Miss, TaskSoFar, lost, to_do
from tutor.lessons.named_values import cards_or_word, count, read_named, some_cards, word
from tutor.rules import dealing
from tutor.rules.game import Phase, State
from tutor.rules.moves import Buy, DealTo, Declare, Discard, Done, Draw, Knock, Pass, Table, Take, cards_of
from tutor.words.language import N_

DRAW, DISCARD = "choose-draw", "choose-discard"
_DISCARD_WORDS = ("any", "loose", "highest-loose", "deadwood", "highest-deadwood")


def dealt(value: object) -> Goal:
    wanted = None if word(value) in ("", "all") else count(value)

    def goal(task: TaskSoFar) -> Miss | None:
        if wanted is None:
            met = task.now.phase is not Phase.DEAL or not isinstance(dealing.next_move(task.now), DealTo)
        else:
            met = sum(isinstance(made.move, DealTo) for made in task.made) >= wanted
        return None if met else to_do(N_("Deal the next card."))

    return goal


def drew(task: TaskSoFar) -> Miss | None:
    made = task.first(Draw, Take, Table)
    if made is None:
        return to_do(N_("Draw first."), DRAW)
    if isinstance(made.move, Take):
        sentence = N_("You may take {cards}, but this time draw from the stock.")
        return lost(sentence, DRAW, made.before.discard[:1])
    return lost(N_("That is allowed, but this time draw a tile."), DRAW) if made.move != Draw() else None


def took(task: TaskSoFar) -> Miss | None:
    made = task.first(Draw, Take)
    if made is None:
        return to_do(N_("Take the top card of the discard pile."), DRAW)
    if made.move == Take():
        return None
    top, state = made.before.discard[:1], made.before
    melds = [m.cards for m in state.game.arrange(state.hand + top).melds if set(top) & set(m.cards)]
    if melds:
        sentence = N_("Look at {cards} before you draw. It goes with {others}!")
        return lost(sentence, DRAW, top, others=without(melds[0], top))
    return lost(N_("You may draw, but this time take {cards}."), DRAW, top)


def drew_or_took(task: TaskSoFar) -> Miss | None:
    return None if task.first(Draw, Take) else to_do(N_("Draw first."), DRAW)


def bought(task: TaskSoFar) -> Miss | None:
    made = task.first(Buy, Pass)
    if made is None:
        return to_do(N_("Buy the card when you are asked."), DRAW)
    sentence = N_("You may pass, but {cards} is worth buying.")
    return None if made.move == Buy() else lost(sentence, DRAW, made.before.discard[:1])


def passed(task: TaskSoFar) -> Miss | None:
    made = task.first(Buy, Take, Pass)
    if made is None:
        return to_do(N_("Pass this time."), DRAW)
    sentence = N_("That is allowed, but you do not need {cards}. Pass this time.")
    return None if made.move == Pass() else lost(sentence, DRAW, made.before.discard[:1])


def turn_ended(task: TaskSoFar) -> Miss | None:
    ended = task.first(Discard, Declare, Knock, Done, Table) or any(
        made.after.over or made.before.turn == LEARNER_SEAT != made.after.turn for made in task.made
    )
    return None if ended else to_do(N_("Finish your turn."))


def discarded(value: object) -> Goal:
    how = word(value)
    barred: Cards = ()
    allowed: Cards = ()
    if isinstance(value, Mapping):
        barred = sum(read_named(value, {"not": some_cards}), ())
    elif how not in ("", *_DISCARD_WORDS):
        allowed = cards_or_word(value, _DISCARD_WORDS)

    def goal(task: TaskSoFar) -> Miss | None:
        made = task.first(Discard, Declare, Knock)
        if made is None or not (thrown := cards_of(made.move)[:1]):
            return to_do(N_("End your turn with a discard."), DISCARD)
        if how in _DISCARD_WORDS[1:]:
            return _why_keep(made.before, thrown[0], how.endswith("deadwood"), how.startswith("highest"))
        if thrown[0] in barred or (allowed and thrown[0] not in allowed):
            plain = lost(N_("You may discard {cards}, but another card is better here."), DISCARD, thrown)
            state = made.before
            right = [card for card in allowed or state.hand if card in state.hand and card not in barred]
            none_is_loose = all(_use_of(state, card, melds_only=False) for card in right)
            return _use_of(state, thrown[0], melds_only=none_is_loose) or plain
        return None

    return goal


def keeps(value: object) -> Goal:
    cards = some_cards(value)

    def goal(task: TaskSoFar) -> Miss | None:
        had = sum((made.before.hand for made in task.made), ())
        if gone := tuple(card for card in without(cards, task.hand) if card in had):
            return lost(N_("That is allowed, but hold on to {cards} for now."), DISCARD, gone)
        return to_do(N_("You need {cards}."), cards=left) if (left := without(cards, task.hand)) else None

    return goal


def _why_keep(state: State, card: Card, melds_only: bool, highest: bool) -> Miss | None:
    if use := _use_of(state, card, melds_only):
        return use
    spare = [each for each in state.hand if each != state.taken and not _use_of(state, each, melds_only)]
    most, value = max(map(state.game.value, spare)), state.game.value(card)
    if highest and value < most:
        sentence = N_("{cards} counts only {value}. You have a loose card that counts {most}.")
        return lost(sentence, DISCARD, (card,), value=value, most=most)
    return None


def _use_of(state: State, card: Card, melds_only: bool) -> Miss | None:
    """What the card is good for in this hand, if anything."""
    game, rest = state.game, without(state.hand, (card,))
    if card == JOKER:
        return lost(N_("Keep {cards}! It can stand for any card."), DISCARD, (card,))
    best = game.arrange(state.hand)
    meld = next((meld for meld in best.melds if card in meld.cards), None)
    if meld and card not in best.loose and _breaks(state, card):
        sentence = N_("Keep {cards}! It goes with {others}.")
        return lost(sentence, DISCARD, (card,), others=without(meld.cards, (card,)))
    if melds_only:
        return None
    if near := partners(card, without(best.loose, (card,)) if card in best.loose else rest, game.meld_rules):
        sentence = N_("{cards} goes with {others}. Find a card that fits nothing.")
        return lost(sentence, DISCARD, (card,), others=near[:2])
    if any(card in fitting(meld, game.meld_rules) for meld in state.table):
        return lost(N_("{cards} fits a meld on the table. Find a card that fits nothing."), DISCARD, (card,))
    return None


def _breaks(state: State, card: Card) -> bool:
    """False when the hand can be arranged just as well with `card` left loose."""
    game = state.game
    worth = game.value if game.has_points else lambda card: 1
    with_it, without_it = (game.arrange(hand).loose for hand in (state.hand, without(state.hand, (card,))))
    return sum(map(worth, without_it)) + worth(card) > sum(map(worth, with_it))
