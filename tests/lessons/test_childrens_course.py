"""The children's course: its ladder, its games, its short texts, and places saved before it was rebuilt."""

import re
from functools import cache
from itertools import combinations

import pytest

from tests.lessons.playing import Notebook, follow_the_hint, play, play_by_hints, settle
from tutor.cards.meld import Kind
from tutor.lessons import library
from tutor.lessons.childrens_style import MAX_WORDS, numbers_in, words_in
from tutor.play.course_progress import CourseProgress
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Choose, Pick
from tutor.rules.moves import Declare, Discard, Draw, Take
from tutor.words import language

LADDER = (
    "first-win game-three sets drawing discarding suits order runs game-run melds game-six winning "
    "game-seven empty-stock dealing round"
)
ENTRIES = {entry.id.removeprefix("kids/"): entry for entry in library.entries("kids")}
# How many steps each lesson had when places were first saved.
FIRST_EDITION = {
    **dict.fromkeys(("suits", "runs", "melds", "drawing", "discarding", "empty-stock"), 10),
    **dict.fromkeys(("order", "dealing", "sets"), 11),
    **dict.fromkeys(("winning", "round"), 9),
}


@cache
def lesson(name):
    return library.load(ENTRIES[name])


def follow_the_light(name, first=()):
    """The child's moves after the `first`, and the state in which the round ended."""
    session, moves, end = LessonSession(lesson(name)), [], None
    for move in first:
        settle(session).move(move)
    while not settle(session).finished:
        scene = session.scene()
        if scene.go_on:
            end = scene.state or end
            assert not scene.state or not scene.state.over or scene.state.outcome.winners == (0,)
            session.go_on()
            continue
        for _hint in range(3):
            session.hint()
        moves.append(session.scene().arrow)
        session.move(moves[-1])
    return moves, end


def taps(moves):
    return sum(2 if isinstance(move, Discard | Declare) else 1 for move in moves)


def test_the_ladder_has_its_stops_in_order():
    assert list(ENTRIES) == LADDER.split()


@pytest.mark.parametrize(("name", "most"), [("first-win", 4), ("game-three", 12)])
def test_the_first_wins_take_few_taps(name, most):
    moves, end = follow_the_light(name)
    assert end.outcome.winners == (0,) and taps(moves) <= most


@pytest.mark.parametrize(
    ("name", "players", "cards", "turns", "kinds"),
    [
        ("game-three", 2, 3, 3, {Kind.SET}),
        ("game-run", 2, 3, 3, {Kind.RUN}),
        ("game-six", 2, 6, 3, set(Kind)),
        ("game-seven", 3, 7, 4, set(Kind)),
        ("round", 2, 10, 6, set(Kind)),
    ],
)
def test_following_the_light_wins_each_game_in_a_few_turns(name, players, cards, turns, kinds):
    moves, end = follow_the_light(name)
    assert (end.outcome.winners, len(end.hands), len(end.hands[0])) == ((0,), players, cards)
    assert {meld.kind for meld in end.game.arrange(end.hands[0]).melds} == kinds
    assert Draw() in moves and Take() in moves and len(moves) <= 2 * turns


@pytest.mark.parametrize("name", ["game-three", "game-run"])
def test_a_first_game_is_soon_won_even_after_throwing_the_wrong_card(name):
    right, _end = follow_the_light(name)
    for made in range(1, len(right) - 1, 2):
        session = LessonSession(lesson(name))
        for move in right[:made]:
            settle(session).move(move)
        for card in set(session.scene().state.hand) - {session.scene().state.taken}:
            moves, end = follow_the_light(name, [*right[:made], Discard(card)])
            assert end.outcome.winners == (0,) and len(moves) <= 2 * 6


def attempts(scene):
    """All that a child can try in one go."""
    if scene.acting:
        return [("move", move) for move in (Draw(), Take(), *map(Discard, scene.state.hand))]
    if isinstance(scene.question, Choose):
        return [("answer", choice) for choice in range(len(scene.question.labels))]
    assert isinstance(scene.question, Pick) and scene.question.count, "this step needs a keypad or Done"
    picks = combinations(scene.hand, scene.question.count)
    return [("answer", cards) for cards in picks]


def walk(session):
    """Stops at each text on the way that the hints lead: at every hint, and after every try beside it."""
    for _move in range(1000):
        if session.finished:
            return
        yield
        scene = session.scene()
        if session.pending:
            session.tick()
        elif scene.go_on:
            session.go_on()
        else:
            for action, what in attempts(scene):
                getattr(session, action)(what)
                yield
                after = session.scene()
                if after.state != scene.state or after.go_on:
                    session.back()
            for _hint in range(3):
                session.hint()
                yield
            follow_the_hint(session)
    raise AssertionError(f"the hints lead nowhere in step {session.step + 1}")


@pytest.mark.parametrize("name", ENTRIES)
@pytest.mark.sweep
def test_every_text_hint_and_correction_is_short_and_names_no_button(name):
    session, said = LessonSession(lesson(name)), set()
    for _stop in walk(session):
        for code in ("nb", "en"):
            language.use(code)
            said.add((session.scene().speech, code))
    assert [t for t, code in said if len(words_in(t)) > MAX_WORDS or len(numbers_in(t, code)) > 1] == []
    assert [t for t, _ in said if re.search(r"(?i:click|klikk|declar)|Done|Ferdig", t)] == []


@pytest.mark.parametrize("card", ["5H", "5C"])
def test_throwing_a_card_from_the_winning_set_is_explained(card):
    session = LessonSession(lesson("first-win"), step=1)
    assert play(session, f"discard {card}").speech == f"Keep [{card}]! You need that card to win."


@pytest.mark.parametrize("name", FIRST_EDITION)
def test_a_place_saved_in_the_first_edition_opens_and_can_be_finished(name):
    entry = ENTRIES[name]
    for step in range(1, FIRST_EDITION[name]):
        progress = CourseProgress({}, entry.id, step)
        assert progress.next_among(list(ENTRIES.values())) == entry
        record = Notebook()
        session = LessonSession(lesson(name), record, step=progress.step_in(entry))
        assert session.step == (step if step < len(lesson(name).steps) else 0)
        if session.step or step == FIRST_EDITION[name] - 1:
            play_by_hints(session)
            assert record.stars == [3]


def test_stars_from_the_first_edition_count_so_only_the_new_stops_are_left():
    stars, offered = {f"kids/{name}": 2 for name in FIRST_EDITION}, []
    while stop := CourseProgress(stars).next_among(list(ENTRIES.values())):
        offered.append(stop.id.removeprefix("kids/"))
        stars[stop.id] = 3
    assert offered == ["first-win", "game-three", "game-run", "game-six", "game-seven"]
