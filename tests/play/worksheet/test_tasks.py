import re
from itertools import islice

import pytest

from tutor.cards.card import Card
from tutor.cards.meld import Meld, read_meld
from tutor.lessons import library
from tutor.lessons.model import read_lesson
from tutor.play.worksheet.task import Mark
from tutor.play.worksheet.tasks import game_tasks, lesson_tasks
from tutor.rules.games import GAMES
from tutor.words import language
from tutor.words.markup import pieces

FOR_A_SCREEN = re.compile(r"\b(tap|press|click|drag|pick|Done|trykk|klikk|dra|Ferdig)\b", re.IGNORECASE)


def tasks(*steps, game="basic", seed=None):
    return list(lesson_tasks(read_lesson({"title": "T", "game": game, "steps": list(steps)}), seed))


def at(hand, **more):
    return {"hands": [hand, "2C 9D"], "discard": "QC", "phase": "play", **more}


def cards_in(text):
    return tuple(piece for piece in pieces(text) if isinstance(piece, Card))


@pytest.mark.parametrize("name", ["kids/dealing", "basic/going-out", "gin/knocking", "rummikub/rearranging"])
def test_a_built_in_lesson_gives_tasks_with_no_word_of_a_screen(name, tmp_path):
    made = list(lesson_tasks(library.load(library.find(name, tmp_path))))
    assert len(made) >= 3 and all(task.words and task.answer for task in made)
    assert not FOR_A_SCREEN.search(" ".join(f"{task.words} {task.answer} {task.because}" for task in made))


@pytest.mark.parametrize(
    ("step", "words", "answer"),
    [
        (
            {"task": "Tap it!", "position": at("4H 5H 5D 6H 7H"), "goal": {"laid": "run"}},
            "Find a run. Circle its cards.",
            "[4H] [5H] [6H], [4H] [5H] [6H] [7H] or [5H] [6H] [7H]",
        ),
        (
            {"task": "Go!", "position": at("5C 5S KD 2H"), "goal": {"discarded": {"not": "5C 5S"}}},
            "Cross out a card that fits nothing.",
            "[KD] or [2H]",
        ),
        (
            {"task": "Add one.", "position": at("8H 9H KS", table=["5H 6H 7H"]), "goal": "added"},
            "2 cards fit on the table. Draw a line from each to its place.",
            "Add [8H] to [5H] [6H] [7H]. Add [9H] to [5H] [6H] [7H] [8H].",
        ),
        ({"ask": "And now?", "cards": "QS KS AS", "answer": "is-run"}, "Is this a run?", "No"),
        (
            {"ask": "Sum?", "cards": "KS 7D AH", "answer": "points"},
            "How many points do these cards count?",
            "18",
        ),
        ({"ask": "How many suits are there?", "answer": 4}, "How many suits are there?", "4"),
        (
            {
                "ask": "Well?",
                "position": {"hands": ["4D 2S", "9C"], "discard": "QC", "phase": "play", "turn": 2},
                "show": ["discard 9C"],
                "answer": "round-points",
            },
            "The round is over, and these are left. How many points does Mikkel get?",
            "6",
        ),
    ],
)
def test_a_step_gets_words_for_a_pencil_and_every_right_answer(step, words, answer):
    (task,) = tasks(step)
    assert (task.words, task.answer) == (words, answer)


def test_a_choice_that_the_page_does_not_decide_needs_words_of_its_own():
    step = {"task": "Give no present.", "position": at("4C QD 4H 7D"), "goal": {"discarded": "7D"}}
    assert tasks(step) == []
    (task,) = tasks(step | {"paper": "Mikkel took [QS]. Cross out a card."})
    assert (task.words, task.mark, task.answer) == ("Mikkel took [QS]. Cross out a card.", Mark.CROSS, "[7D]")
    assert tasks(step | {"paper": "Cross out a card.", "print": "no"}) == []


def test_a_house_rule_is_told_and_decides_the_key():
    (task,) = tasks({"ask": "?", "cards": "QS KS AS", "options": {"aces": "high-or-low"}, "answer": "is-run"})
    assert task.answer == "Yes" and "after the king" in task.facts[0]


def test_a_seed_mixes_a_lessons_cards_and_keeps_its_answer():
    step = {"ask": "?", "cards": "4C 10H 4D 7S 4H 2S KD", "answer": "pick-set"}
    made = [tasks(step, seed=seed)[0] for seed in (1, 1, 2)]
    assert made[0] == made[1] and made[0].hand != made[2].hand
    assert sorted(cards_in(made[0].answer)) == sorted(cards_in(made[2].answer))


@pytest.mark.parametrize("name", GAMES)
def test_each_seed_deals_a_game_fresh_tasks_whose_key_is_true(name):
    game = GAMES[name]()
    made = list(game_tasks(game, 1))
    assert len(made) >= 6 and next(game_tasks(game, 2)) not in made
    for task in made:
        shown = [card for each in task.shown for row in each.rows for card in row]
        assert set(cards_in(task.answer)) <= set(shown)
        if task.words.startswith("How many points do these"):
            assert int(task.answer) == sum(map(game.value, shown))
        if task.words.startswith("What is this?"):
            assert isinstance(read_meld(tuple(shown), game.meld_rules), Meld) is (task.answer != "Neither")


def test_a_seed_gives_the_same_cards_in_every_language():
    def dealt(code):
        language.use(code)
        return [task.shown[-1].rows for task in islice(game_tasks(GAMES["kids"]({"deal": "3"}), 5), 3)]

    assert dealt("nb") == dealt("en")
