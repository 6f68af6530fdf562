"""What is probably not meant in a step's cards, choices, traps and task."""

import re
from collections import Counter
from collections.abc import Iterator

from tutor.cards.card import Cards, without
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.cards.refusal import Refusal
from tutor.lessons.cautions.answers import disagreements
from tutor.lessons.cautions.played import PlayedStep
from tutor.lessons.cautions.wording import asked
from tutor.lessons.named_values import bare
from tutor.lessons.playthrough import ANYBODY, attempt_at, quiz_for
from tutor.lessons.problems import Caution
from tutor.lessons.questions.quiz import Form, Quiz, right_picks
from tutor.lessons.values import Trigger, is_split_at_commas
from tutor.rules.game import Phase
from tutor.rules.moves import Discard, Move, cards_of
from tutor.words.markup import pieces

_AFTER_A_DRAW = {"laid", "added", "discarded", "knocked", "keeps"}
_TELLS_TO_DRAW = re.compile(r"(?i)\b(trekk\w*|ta|tur|turen|draws?|take|turn)\b")
_THROW_THIS = re.compile(r"(?i)(nå |now,? )?(kast|discard|throw) \[[^]]+\][.!]?")


def in_a_step(played: PlayedStep) -> Iterator[Malformed]:
    yield from _split_hands(played)
    yield from _twins(played)
    if quiz := quiz_for(played.step, played.end, ANYBODY):
        yield from (caution.under("answer") for caution in disagreements(played, quiz))
        yield from _nothing_to_look_at(played)
        yield from _same_choices(quiz)
        yield from _why_says_otherwise(played, quiz)
        for index, trap in enumerate(played.step.traps):
            yield from (each.under("traps", index) for each in _idle_in_a_question(trap.when, played, quiz))
    elif played.step.goal:
        yield from _unsaid_draw(played)
        yield from _other_cards_than_named(played)
        for index, trap in enumerate(played.step.traps):
            yield from (each.under("traps", index) for each in _idle_in_a_task(trap.when, played))


def _split_hands(played: PlayedStep) -> Iterator[Malformed]:
    if played.step.position and is_split_at_commas(hands := played.written["position"].get("hands")):
        yield Caution(
            "The commas make this {count} hands, and the child’s has one card. Put only spaces between "
            "the cards of a hand, like [5H 6H 7H, 2C 9D].",
            count=len(hands),
        ).under("position", "hands")


def _twins(played: PlayedStep) -> Iterator[Malformed]:
    """A position is refused for this. Cards on their own may come from several decks."""
    game = played.start.game
    deck = Counter(game.deck(max(game.players)))
    for key, row in (*(("cards", row) for row in played.step.cards), ("hand", played.step.hand)):
        if card := next((card for card in row if row.count(card) > deck[card]), None):
            yield Caution(
                "{card} is here more often than this game’s deck has it. Is that meant?", card=str(card)
            ).under(key)
            return


def _nothing_to_look_at(played: PlayedStep) -> Iterator[Malformed]:
    questions = [question for text in played.said("ask") for question in asked(text)]
    if not played.in_view and any(each.name.startswith("is-") and not each.cards for each in questions):
        yield Caution("The question is about cards, but none are in view. Give this step “cards”.")


def _same_choices(quiz: Quiz) -> Iterator[Malformed]:
    for label, times in Counter(quiz.labels).items():
        if times > 1:
            yield Caution("“{text}” is among the choices twice.", text=label).under("choices")


def _why_says_otherwise(played: PlayedStep, quiz: Quiz) -> Iterator[Malformed]:
    for text in played.said("why") if quiz.form is Form.YES_NO else ():
        first = re.split("[,.!]", text)[0]
        if bare(first) in (("nei", "no") if quiz.right == 0 else ("ja", "yes")):
            yield Caution("This begins with “{word}”, but the answer is the opposite.", word=first).under(
                "why"
            )


def _idle_in_a_question(when: Trigger, played: PlayedStep, quiz: Quiz) -> Iterator[Malformed]:
    if isinstance(when, tuple) and isinstance(quiz.right, tuple):
        if absent := without(when, played.end.pool):
            yield _not_held(absent)
        elif quiz.form is Form.CARD and when in right_picks(quiz):
            yield _on_the_right_answer()
    elif isinstance(when, int) and isinstance(quiz.right, int):
        seats = len(played.end.table.hands) if quiz.form is Form.SEAT else 2
        buttons = len(quiz.labels) or seats
        if when == quiz.right + (quiz.form is not Form.NUMBER):
            yield _on_the_right_answer()
        elif quiz.form is not Form.NUMBER and not 1 <= when <= buttons:
            yield Caution(
                "This trap never happens. Here “when” is a button’s place, from 1 to {count}.", count=buttons
            )


def _idle_in_a_task(when: Trigger, played: PlayedStep) -> Iterator[Malformed]:
    named = when if isinstance(when, tuple) else cards_of(when) if isinstance(when, Move) else ()
    within_reach = played.in_view + played.start.table.stock[: len(played.start.table.hands)]
    if absent := tuple(card for card in named if card not in within_reach):
        yield _not_held(absent)
    elif isinstance(when, Move) and _solves(played, when):
        yield _on_the_right_answer()


def _not_held(cards: Cards) -> Caution:
    return Caution("This trap never happens, as the child does not have {cards}.", cards=write_cards(cards))


def _on_the_right_answer() -> Caution:
    return Caution(
        "This trap is set on a right answer, so it is never said. Check “when”, and what is right."
    )


def _solves(played: PlayedStep, move: Move) -> bool | None:
    """Whether this one move meets the goal. None if it cannot be made."""
    attempt = attempt_at(played.step, played.start)
    assert attempt
    after = attempt.settled().play(move)
    return None if isinstance(after, Refusal) else after.solved


def _unsaid_draw(played: PlayedStep) -> Iterator[Malformed]:
    step, state = played.step, played.start.table
    assert step.goal
    is_left_out = step.position and "phase" not in played.written["position"] and not step.show
    is_meant = step.solution or any(map(_TELLS_TO_DRAW.search, played.said("task")))
    must_draw = state.game.has_discards and state.phase is Phase.DRAW
    if is_left_out and must_draw and not is_meant and step.goal.named.keys() <= _AFTER_A_DRAW:
        yield Caution(
            "The child must draw first, and the task does not say so. Say it, or add “phase: play” "
            "to the position."
        ).under("position")


def _other_cards_than_named(played: PlayedStep) -> Iterator[Malformed]:
    for text in played.said("task"):
        named = tuple(piece for piece in pieces(text) if not isinstance(piece, str))
        if named and not any(card in played.in_view for card in named):
            yield Caution("The task names {cards}, which is not in view.", cards=write_cards(named))
        elif len(named) == 1 and _THROW_THIS.fullmatch(text) and _solves(played, Discard(named[0])) is False:
            yield Caution(
                "The task says to discard {card}, but that does not meet the goal.", card=str(named[0])
            ).under("goal")
