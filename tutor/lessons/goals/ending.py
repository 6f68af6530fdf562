"""Goals for how a round ends."""

from tutor.cards.card import Cards, without
from tutor.lessons.goals.goal import LEARNER_SEAT, Goal, Made, Miss, TaskSoFar, astray, lost, to_do
from tutor.lessons.goals.turn import DISCARD
from tutor.lessons.named_values import count, word
from tutor.rules.game import State
from tutor.rules.moves import Discard, Done, Draw, Knock, cards_of
from tutor.words.language import N_


def won(task: TaskSoFar) -> Miss | None:
    outcome = task.now.outcome
    if outcome is None:
        return to_do(N_("You can win this round!"))
    return None if LEARNER_SEAT in outcome.winners else lost(N_("That is allowed, but then you do not win."))


def went_out(task: TaskSoFar) -> Miss | None:
    if not task.hand:
        return None
    last = task.made[-1] if task.made else None
    # A draw is taken back, so what it gave must stay unseen.
    if last and last.move != Draw() and last.after.turn != LEARNER_SEAT and len(task.hand) <= 4:
        return astray(N_("Then you still hold {cards}. You can get rid of everything!"), cards=task.hand)
    return to_do(N_("You can get rid of everything!"))


def round_over(task: TaskSoFar) -> Miss | None:
    return None if task.now.over else to_do(N_("Play on to the end of the round."))


def gin(task: TaskSoFar) -> Miss | None:
    made = task.first(Knock)
    if made is None:
        return to_do(N_("Knock with no deadwood at all."))
    left = made.after.hands[LEARNER_SEAT]
    return (
        lost(N_("You may knock, but that leaves {cards}. You can get gin!"), DISCARD, left) if left else None
    )


def deadwood(value: object) -> Goal:
    """At most this much when the learner has discarded, knocked or finished laying off."""
    limit = None if word(value) == "least" else count(value)

    def goal(task: TaskSoFar) -> Miss | None:
        made = task.first(Discard, Knock, Done)
        if made is None:
            return to_do(N_("Finish your turn with as little deadwood as you can."), DISCARD)
        hand = made.after.hands[LEARNER_SEAT]
        loose = hand if isinstance(made.move, Knock) else made.after.game.arrange(hand).loose
        total, most = _worth(made.after, loose), _least(made) if limit is None else limit
        if total <= most:
            return None
        sentence = N_("Then your deadwood is {total}. You can get it down to {most}.")
        return lost(sentence, DISCARD, loose, total=total, most=most)

    return goal


def points(value: object) -> Goal:
    wanted = count(value)

    def goal(task: TaskSoFar) -> Miss | None:
        if task.now.outcome is None:
            return to_do(N_("You can win this round!"))
        got = task.now.outcome.points[LEARNER_SEAT]
        sentence = N_("Then you score {got} points. You can score {wanted}!")
        return None if got >= wanted else lost(sentence, got=got, wanted=wanted)

    return goal


def _least(made: Made) -> int:
    state = made.before
    throws = [(card,) for card in state.hand if card != state.taken] if cards_of(made.move) else [()]
    return min(_worth(state, state.game.arrange(without(state.hand, card)).loose) for card in throws)


def _worth(state: State, cards: Cards) -> int:
    return sum(map(state.game.value, cards))
