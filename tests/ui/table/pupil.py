"""A pupil who gets through any lesson by asking for hints, and makes mistakes on the way."""

from itertools import combinations

from tests.ui.player import Hands
from tutor.cards.refusal import Refusal
from tutor.lessons import library
from tutor.play.scene import Choose, Mood, Number, Pick
from tutor.rules import moves
from tutor.rules.game import Phase

ENTRIES = [entry for course in library.COURSES for entry in library.entries(course)]


def against_the_rules(state):
    if state.phase is Phase.DEAL:
        tries = [moves.TurnUp(), moves.DealTo(0)]
    elif state.phase is Phase.LAY_OFF:
        tries = [moves.Add(card, 0) for card in state.hand]
    elif state.game.rearranges:
        tries = [moves.Table((*(meld.cards for meld in state.table), state.hand[:1]))]
    else:
        tries = [moves.Draw(), moves.Discard(state.hand[0])]
    return next(move for move in tries if isinstance(state.game.play(state, move), Refusal))


def right_answer(session):
    return session._lookups.quiz().right


def wrong_answer(session):
    match session.scene().question:
        case Choose(labels):
            return (right_answer(session) + 1) % len(labels)
        case Number():
            return right_answer(session) + 1
        case Pick(count):
            picks = combinations(session.scene().hand, count or 1)
            return next((pick for pick in picks if session._lookups.quiz().judge(pick)), None)
    return None


def slip(hands):
    """Makes a mistake if there is a sure one to make. Returns whether it did."""
    before, session = hands.scene, hands.table_input.session
    if before.acting:
        # For the youngest, a tap on a pile before the draw always takes from it.
        (Hands(hands.driver) if before.simple else hands).move(against_the_rules(before.state))
    elif (answer := wrong_answer(session)) is not None:
        hands.answer(answer)
    else:
        return False
    after = hands.scene
    assert after.mood is Mood.OOPS
    assert after.speech not in ("", before.speech)
    assert after.state == before.state
    return True


def play_through(hands, mistakes=1):
    """Returns how many mistakes were made."""
    made = 0
    for _ in range(400):
        hands.wait()
        if not hands.at_table:
            return made
        scene = hands.scene
        if made < mistakes and (scene.acting or scene.question) and slip(hands):
            made += 1
        elif scene.question:
            hands.answer(right_answer(hands.table_input.session))
            assert hands.scene.mood is not Mood.OOPS, hands.scene.speech
        elif scene.acting:
            for _ in range(3):
                if not hands.scene.arrow:
                    hands.press("hint")
            hands.move(hands.scene.arrow)
            assert hands.scene.mood is not Mood.OOPS, hands.scene.speech
        else:
            hands.press("go-on")
    raise AssertionError("the lesson never ends")
