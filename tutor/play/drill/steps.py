"""A generated task as a step of a lesson, so that it is judged, explained and hinted at like any other."""

from collections.abc import Callable
from functools import partial

from tutor.cards.arrange import all_melds
from tutor.cards.card import without
from tutor.cards.meld import Kind
from tutor.cards.notation import write_cards
from tutor.coach.advice import Reason
from tutor.coach.drills.skills import Skill
from tutor.coach.drills.tasks import Task
from tutor.lessons.meld_words import look_for
from tutor.play.practice.prompts import how_to_win
from tutor.play.remark import say
from tutor.rules.game import Game, State
from tutor.rules.moves import Buy, Draw, Pass, Take, cards_of
from tutor.words.coaching import nudge, sentence
from tutor.words.games import words_for
from tutor.words.language import N_, _
from tutor.words.markup import chips
from tutor.words.seats import Names

Step = dict[str, object]
_NUDGES = {
    Skill.SPOT_SET: N_("Which ones are alike?"),
    Skill.SPOT_RUN: N_("Which ones come right after each other?"),
}


def step_for(task: Task, game: Game, names: Callable[[], Names]) -> Step:
    if task.state is None:
        words, answer = _question(task, game)
        laid_out = {"cards": " / ".join(map(write_cards, task.rows)), "hand": write_cards(task.hand)}
        hints = [partial(_, _NUDGES[task.skill])] if task.skill in _NUDGES else []
        return {
            "ask": words,
            "answer": answer,
            "hints": hints,
            **{key: cards for key, cards in laid_out.items() if cards},
        }

    def saying(phrase: Callable[[Reason, Names], str], reason: Reason) -> Callable[[], str]:
        return lambda: phrase(reason, names())

    words, goal = _goal(task, task.state)
    step: Step = {"task": words, "position": task.state, "goal": goal}
    step["traps"] = [{"when": str(move), "say": saying(sentence, slip.reason)} for move, slip in task.wrong]
    if task.advice and (task.advice.move in task.right or not task.right):
        step |= {"solution": [str(task.advice.move)], "hints": [saying(nudge, task.advice.reason)]}
    if task.skill is Skill.CHOOSE_DRAW:
        step["signs"] = "draw, or, take" if game.has_discards else "question"  # the goal would give it away
    elif task.skill is Skill.BUY:
        step["signs"] = "take, question"
    elif task.skill is Skill.REARRANGE:
        step["solution"] = list(map(str, task.right))
        step["hints"] = [lambda: _("Which meld on the table can spare a tile, or be split in two?")]
    if task.right == (Pass(),):
        step["praise"] = lambda: say(_("Good choice!"), _no_use(task))
    elif task.right == (Draw(),):
        why_not = saying(sentence, task.wrong[0][1].reason)
        step["praise"] = lambda: say(_("Good choice!"), why_not())
    elif task.right in ((Take(),), (Buy(),)):
        step["praise"] = lambda: say(_("Good choice!"), _goes_with(task))
    elif task.skill is Skill.CHOOSE_DISCARD:
        step["praise"] = lambda: _("Good choice! You can do without that card.")
    elif task.skill is Skill.DEAL:
        # Without praise of its own, a deal flows straight on to the next step.
        step["praise"] = lambda: _("Everybody has the right number of cards. Well dealt!")
    return step


def _buy_or_pass(state: State) -> str:
    words = _("You need {contract}. Buy {card} if it helps you, and pass if it does not.")
    return words.format(contract=words_for(state.game).contract(state.round), card=chips(state.discard[:1]))


def _no_use(task: Task) -> str:
    assert task.state
    return _("{card} does not help your contract.").format(card=chips(task.state.discard[:1]))


def _goes_with(task: Task) -> str:
    assert task.state
    top = task.state.discard[:1]
    melds = all_melds(task.state.hands[0] + top, task.state.game.meld_rules)
    kinds = task.state.game.contract(task.state.round) if task.skill is Skill.BUY else tuple(Kind)
    others = without(next(meld.cards for meld in melds if top[0] in meld.cards and meld.kind in kinds), top)
    return _("{card} goes with {others}.").format(card=chips(top), others=chips(others))


def _question(task: Task, game: Game) -> tuple[Callable[[], str], str]:
    def find(kind: Kind) -> Callable[[], str]:
        return lambda: look_for(kind, game)

    def which() -> str:
        kinds = {kind.value: words_for(game).kind_name(kind) for kind in Kind}
        return _("Is this a {set}, a {run}, or neither?").format(**kinds)

    def points() -> str:
        return _("These are left when the round ends. How many points do they count?")

    return {
        Skill.SPOT_SET: (find(Kind.SET), "pick-set"),
        Skill.SPOT_RUN: (find(Kind.RUN), "pick-run"),
        Skill.NEAR_MISS: (which, "set-or-run"),
        Skill.ADD: (lambda: _("Which card makes one of these melds longer?"), "completes"),
        Skill.COUNT_POINTS: (points, "points"),
        Skill.DEADWOOD: (lambda: _("Find the best melds. How much deadwood is left?"), "deadwood"),
    }[task.skill]


def _goal(task: Task, state: State) -> tuple[Callable[[], str], object]:
    advised = task.advice.move if task.advice else None
    match task.skill:
        case Skill.ADD if state.game.tiles:
            return lambda: _("One of your tiles fits a meld on the table. Play it."), "played"
        case Skill.ADD:
            return lambda: _("One of your cards fits a meld on the table. Add it."), "added"
        case Skill.CHOOSE_DRAW if not state.game.has_discards:
            goal = "drew" if advised == Draw() else "played"
            return lambda: _("Play a tile if you can. If you cannot, draw a new one."), goal
        case Skill.CHOOSE_DRAW:
            top = chips(state.discard[:1])
            return (
                lambda: _("Does {card} help you? Take it, or draw from the stock.").format(card=top),
                "took" if Take() in task.right else "drew",
            )
        case Skill.CHOOSE_DISCARD:
            spare = write_cards(card for move in task.right for card in cards_of(move))
            return lambda: _("You have drawn. Discard a card that you will not miss."), {"discarded": spare}
        case Skill.BUY:
            return partial(_buy_or_pass, state), "bought" if Buy() in task.right else "passed"
        case Skill.REARRANGE:
            return lambda: _("Move tiles on the table, so that all of yours fit."), "went-out"
        case Skill.DEAL:
            return lambda: _("Finish the deal, and turn up a card."), "turned-up"
        case Skill.TURN:
            return lambda: _("Play a whole turn. What comes first, and what comes last?"), "turn-ended"
        case Skill.DECLARE:
            return lambda: how_to_win(state), "declared"
        case Skill.CONTRACT:
            return lambda: _("Find {contract}, and lay down.").format(
                contract=words_for(state.game).contract(state.round)
            ), "opened"
    return lambda: _("Make your opening. It must be worth at least 30."), "opened"
