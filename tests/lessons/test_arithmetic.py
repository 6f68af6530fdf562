import pytest

from tests.lessons.playing import reply, start
from tutor.cards.malformed import Malformed
from tutor.play.scene import Mood


@pytest.mark.parametrize("picked", ["9C 6D", "KH 5S", "5S 6D 4H"])
def test_every_way_to_make_the_number_is_right(picked):
    session = start("basic", "ask: Make 15., cards: 9C 5S KH 6D 4H, answer: {makes: 15}")
    assert reply(session, "9C 5S").speech == "That makes 9 + 5 = 14, and we need 15."
    assert reply(session, picked).mood is Mood.HAPPY


@pytest.mark.parametrize(
    ("cards", "right", "relation"),
    [("3H 4C / 9D", 0, (7, "<", 9)), ("KS / 6H 4D", 1, (10, "=", 10)), ("QS AH / 5H 5D", 2, (11, ">", 10))],
)
def test_two_groups_are_compared_by_their_points(cards, right, relation):
    session = start("basic", f"ask: Which?, cards: {cards}, answer: compare")
    wrong = reply(session, (right + 1) % 3)
    assert wrong.mood is Mood.OOPS and f"{relation[0]}, and the second" in wrong.speech
    scene = reply(session, right)
    assert (scene.mood, scene.relation) == (Mood.HAPPY, relation)


def test_the_difference_is_the_same_either_way_round():
    for cards in ("QH 5S / 9C 3D", "9C 3D / QH 5S"):
        session = start("basic", f"ask: How much?, cards: {cards}, answer: difference")
        assert reply(session, 27).speech.endswith("Count on from 12 to 15.")
        assert reply(session, 3).speech.endswith("15 − 12 = 3.")


@pytest.mark.parametrize(
    "step",
    [
        "cards: 3H 4C, answer: compare",
        "cards: 3H 4C, answer: {makes: 9}",
        "cards: AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH, answer: {makes: 9}",
    ],
)
def test_cards_that_do_not_suit_the_question_are_refused(step):
    with pytest.raises(Malformed):
        start("basic", f"ask: Q, {step}").scene()
