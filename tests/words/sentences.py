"""Collects what the app says, with its cards filled in.

`python -m tests.words.sentences nb` prints one example of each kind as it is spoken, for a person to read.
"""

import random
import re
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from tests.coach.rounds import NAMES, varied_round
from tutor import folders
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards
from tutor.cards.refusal import Refusal
from tutor.coach import coach
from tutor.lessons import move_words
from tutor.lessons.attempt import Attempt
from tutor.lessons.board import Board
from tutor.lessons.document import read_document
from tutor.lessons.extract import texts
from tutor.lessons.goals.reading import read_goal
from tutor.lessons.model import read_lesson
from tutor.lessons.questions.quiz import Form
from tutor.lessons.questions.reading import read_question
from tutor.play.lesson import verdicts
from tutor.rules.game import Phase
from tutor.rules.games import GAMES
from tutor.rules.match import new_round
from tutor.rules.moves import Add, Buy, DealTo, Declare, Discard, Done, Draw, Knock, Lay, Pass, Take, TurnUp
from tutor.rules.view import view_of
from tutor.words import coaching, events, language
from tutor.words.games import words_for
from tutor.words.names import spoken
from tutor.words.refusals import explain

# Cards that are often nearly right together, so that a few picked by chance make every kind of mistake.
CLOSE_CARDS = read_cards("AH 2H 3H 4H 5H 6H QH KH 4S 4D 4C 5S 5D KS")
ANSWERS = (
    *("is-set", "is-run", "is-meld", "set-or-run", "is-win", "pick-set", "pick-run", "pick-meld"),
    *(
        "odd-one-out",
        "highest",
        "lowest",
        "in-order",
        "pick-near-meld",
        "in-two-melds",
        "pick-deadwood",
        "completes",
    ),
    *(
        {"pick-all": "hearts"},
        {"comes-after": "4H"},
        {"comes-before": "5H"},
        {"fits": "4H"},
        {"one-of": "4H"},
    ),
    {"cards-each": "3"},
)
GOALS = ("drew", "took", "won", "declared", {"discarded": "loose"}, {"discarded": {"not": "4H 4S 5D KS"}})


class Said(NamedTuple):
    """`helps` is true of a correction or a hint."""

    text: str
    helps: bool = True


def in_lessons(course):
    for path in sorted((folders.LESSONS / course).glob("*.yaml")):
        for _where, text in texts(read_document(path).data):
            yield Said(language.course_text(course, text), helps=False)


def in_a_round(name, seed, every=1):
    """Narration, prompts, hints and the answers to mistakes, in `every` so many positions of a round."""
    states, chance = varied_round(name, seed), random.Random(seed)
    last, game = states[-1], states[-1].game
    told = [events.narrate(event, game, NAMES) for event in last.log]
    told += [section.text for section in words_for(game).rules_page(len(last.hands), last.round)]
    yield from (Said(text, helps=False) for text in (*told, events.ending(last, NAMES)))
    for state in (new_round(game, len(last.hands), seed), *states[:-1][::-every]):
        names = replace(NAMES, you=state.actor)
        yield Said(events.prompt(state, names), helps=False)
        yield from map(Said, _help(state, names, chance))


def _help(state, names, chance):
    view, game = view_of(state), state.game
    advice = coach.advise(view)
    yield coaching.sentence(advice.reason, names)
    yield coaching.nudge(advice.reason, names)
    yield move_words.nudge(advice.move, state)
    yield move_words.instruction(advice.move, state, names)
    for move in islice(game.legal_moves(state), 0 if game.tiles else 6):
        if slip := coach.slip(view, move):
            yield coaching.sentence(slip.reason, names)
    for move in _tries(state, chance):
        if isinstance(after := game.play(state, move), Refusal):
            yield explain(after, game, names)


def _tries(state, chance):
    yield from (Draw(), Take(), Pass(), Buy(), Done(), TurnUp(), Declare(), DealTo(chance.randrange(2)))
    for card in (*state.hand[-2:], chance.choice(CLOSE_CARDS)):
        yield from (Discard(card), Declare(card), Knock(card), Add(card, 0))
    for size in (2, 3, 4):
        if cards := tuple(sorted(state.hand)[:size]):
            yield Lay((cards,))


def in_tasks(name, seed):
    """What a lesson's goals say to each legal move in the first turns of a round."""
    mine = [
        state for state in varied_round(name, seed)[:-1] if state.actor == 0 and state.phase != Phase.DEAL
    ]
    for state in mine[:6]:
        for goal in map(read_goal, GOALS):
            attempt = Attempt(state, goal=goal)
            for tried in (attempt, *map(attempt.play, islice(state.game.legal_moves(state), 12))):
                if miss := tried.miss():
                    yield Said(miss.words())


def in_spoilt_tasks():
    """What a lesson in rummy for children says to each first move that throws away a win."""
    hands = ["4H 4S 9C 9D 9S KS", "2C 3D 6S 8H JC QD"]
    for extra in (
        {"discard": "4D"},
        {"discard": "KD", "stock": "4D"},
        {"hands": [hands[0] + " 4D", hands[1]], "phase": "play"},
    ):
        task = {"task": "Win!", "goal": "won", "position": {"hands": hands, **extra}}
        (step,) = read_lesson({"title": "Test", "game": "kids", "steps": [task]}).steps
        before = Attempt(step.position, goal=step.goal)
        for after in map(before.play, step.position.game.legal_moves(step.position)):
            if after.miss():
                yield Said(verdicts.not_what_was_asked(step, before, after).remark.speech())


def in_questions(name, seed):
    """What each kind of question says to right and wrong answers about some cards."""
    chance, game = random.Random(seed), GAMES[name]()
    for answer in ANSWERS:
        cards = tuple(chance.sample(CLOSE_CARDS, chance.choice((2, 3, 3, 4, 6, 7))))
        hand = tuple(card for card in CLOSE_CARDS if card not in cards) * (answer == "completes")
        question = read_question(answer)
        with suppress(Malformed):  # these cards leave the question with no right answer
            yield from map(
                Said,
                _replies(question(Board(game, None, False, (cards,), hand), NAMES), hand or cards, chance),
            )


def _replies(quiz, pool, chance):
    yield quiz.nudge
    yield quiz.because(quiz.right)
    picks = [tuple(chance.sample(pool, min(size, len(pool)))) for size in (1, 1, 2, 3, 3, 3, 4, 5)]
    for answer in picks if quiz.form in (Form.CARD, Form.CARDS) else range(3):
        if wrong := quiz.judge(answer):
            yield wrong.words


def one_of_each(said):
    """The first of the sentences that differ only in their cards, numbers and names."""
    varying = "|".join((r"\[[^]]*\]( \[[^]]*\])*", r"\d+", *NAMES.names))
    found = {}
    for each in said:
        found.setdefault(re.sub(varying, "", each.text), each.text)
    return list(found.values())


def _everything():
    for course in sorted(path.name for path in folders.LESSONS.iterdir() if path.is_dir()):
        yield from in_lessons(course)
    for name in GAMES:
        for seed in range(4):
            yield from in_a_round(name, seed, every=3)
    for seed in range(40):
        yield from (*in_questions("kids", seed), *in_tasks("kids", seed % 4))


if __name__ == "__main__":
    language.use(sys.argv[1])
    print(*map(spoken, one_of_each(_everything())), sep="\n")
