"""Tasks to deal, draw, buy or discard. A choice is printed only if the cards on the page decide it."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.cards.arrange import all_melds
from tutor.cards.card import Card
from tutor.cards.meld import fitting
from tutor.coach import coach
from tutor.lessons.attempt import Attempt
from tutor.lessons.goals.goal import Made
from tutor.lessons.goals.reading import read_goal
from tutor.lessons.named_values import word
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.task import Mark, Shown, Task, any_of
from tutor.rules.game import Phase, State
from tutor.rules.moves import Buy, Discard, Draw, Move, Pass, Take
from tutor.rules.view import View, view_of
from tutor.words.coaching import sentence
from tutor.words.language import _, pgettext
from tutor.words.markup import chips
from tutor.words.names import listed, step_name


def dealing(state: State) -> Task:
    names, count = table.names(), len(state.hands)
    order = (state.after(state.dealer, steps) for steps in range(1, count + 1))
    return Task(
        _("In what order do they get their cards? Write 1 to {last}.").format(last=count),
        Mark.WRITE,
        ", ".join(f"{number} {names[seat]}" for number, seat in enumerate(order, 1)),
        _("The deal goes clockwise, and the dealer gets a card last."),
        seating=table.seating(state, table.dealer_caption(state), boxes=True),
    )


def steps_of_a_turn(state: State) -> Task:
    steps = [step_name(step) for step in state.game.steps]
    return Task(
        _("What do you do first in a turn? Write 1 to {last}.").format(last=len(steps)),
        Mark.WRITE,
        ", ".join(f"{number} {step}" for number, step in enumerate(steps, 1)),
        choices=(steps[-1], *steps[:-1]),
    )


def drawing(made: Made, trusted: bool) -> Task | None:
    """Whether to take or buy the top discard. With `trusted`, the task's own words give the reason."""
    state, wanted = made.before, isinstance(made.move, Take | Buy)
    game, top, labels = state.game, state.discard[:1], _ways_to_draw(state)
    if not top or made.move not in labels:
        return None
    made_with = [meld for meld in all_melds(state.hand + top, game.meld_rules) if top[0] in meld.cards]
    fits = any(top[0] in fitting(meld, game.meld_rules) for meld in state.table)
    if bool(made_with) == wanted and not (fits or game.has_contracts):
        melds: tuple[Shown, ...] = ()
        words = _("Take {card} only if it fits in a set or a run. What do you do?")
        if game.for_the_youngest:  # who may not have met runs yet
            words = _("Take {card} only if it goes with at least two of your cards. What do you do?")
        because = _("It makes {meld}.").format(meld=chips(made_with[0].cards)) if made_with else ""
    else:
        advice = coach.advise(_view(state))
        if not (trusted or advice.move == made.move):
            return None
        words, melds = _("Does {card} help you? Tick what you do."), table.melds(state)
        because = sentence(advice.reason, table.names()) if advice.move == made.move else ""
    return Task(
        words.format(card=chips(top)),
        Mark.TICK,
        labels[made.move],
        because,
        table.standing(state),
        (*melds, *table.top_discard(state)),
        table.hand(state),
        choices=tuple(labels.values()),
        reminders=() if game.for_the_youngest else reminders.melds(game),
    )


def _ways_to_draw(state: State) -> dict[Move, str]:
    take, passing = _("Take the card"), pgettext("choice", "Pass")
    if state.phase is Phase.BUY:
        return {Buy(): _("Buy the card"), Pass(): passing}
    if state.phase is Phase.OFFER:
        return {Take(): take, Pass(): passing}
    return {Take(): take, Draw(): _("Draw a new card")}


def discarding(state: State, goals: Mapping[str, object], trusted: bool) -> Task | None:
    """With `trusted`, the task's own words say which cards are right."""
    game, how = state.game, word(goals.get("discarded"))
    asked = {name: value for name, value in goals.items() if name in ("discarded", "deadwood", "keeps")}
    if not asked:
        return None
    rights = _discards(state, asked)
    loose = _discards(state, {"discarded": "loose"})
    if not trusted and how in (None, "", "any") and loose and set(loose) <= set(rights):
        how, rights = "loose", loose  # the goal only bars some cards, and a page must say which are meant
    words = {
        "loose": _("Cross out a card that fits nothing."),
        "highest-loose": _("Some cards fit nothing. Cross out the one that counts most."),
        "deadwood": _("Cross out a card that is in no meld."),
        "highest-deadwood": _("Cross out the deadwood that counts most."),
    }.get(how or "", "")
    if "deadwood" in asked:
        rights = _discards(state, {"deadwood": "least"})
        words = _("Cross out one card, so that your deadwood counts as little as possible.")
    if not (words or trusted):
        view = _view(state)
        sound = [card for card in dict.fromkeys(state.hand) if _is_sound(view, state, card)]
        if not set(sound) <= set(rights) or 2 * len(sound) > len(state.hand):
            return None
        words = _("You must discard. Cross out a card that you can do without.")
    if not rights:
        return None
    of_deadwood = "deadwood" in asked or "deadwood" in (how or "")
    counted = "deadwood" in asked or "highest" in (how or "")
    kept = [chips(meld.cards) for meld in game.arrange(state.hand).melds if not set(meld.cards) & set(rights)]
    return Task(
        words,
        Mark.CROSS,
        any_of((card,) for card in rights),
        _("Keep {melds}.").format(melds=listed(kept)) if kept else "",
        (*table.standing(state), *(table.turn_so_far(state) if state.taken in state.hand else ())),
        table.melds(state),
        table.hand(state),
        reminders=(
            *(() if game.for_the_youngest else reminders.melds(game)),
            *(reminders.deadwood() if of_deadwood else ()),
            *(reminders.values(game, state.hand) if counted else ()),
        ),
    )


def _discards(state: State, goal: object) -> list[Card]:
    attempt = Attempt(state, goal=read_goal(goal))
    tried = {card: attempt.play(Discard(card)) for card in state.hand}
    return [card for card, after in tried.items() if isinstance(after, Attempt) and after.solved]


def _is_sound(view: View, state: State, card: Card) -> bool:
    return card != state.taken and coach.slip(view, Discard(card)) is None


def _view(state: State) -> View:
    """The page does not show what the others have taken and thrown, or how many cards they hold."""
    view = view_of(replace(state, log=(), discard=state.discard[:1]))
    full = state.game.hand_size(len(state.hands), state.round)
    sizes = (size if seat == view.seat else full for seat, size in enumerate(view.hand_sizes))
    return replace(view, hand_sizes=tuple(sizes))
