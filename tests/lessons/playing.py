"""Lessons written inline, and played as a child would."""

import re

import yaml

from tutor.cards.notation import read_cards
from tutor.lessons.model import read_lesson
from tutor.play.lesson.session import LessonSession
from tutor.play.record import Record
from tutor.play.scene import Choose, Number
from tutor.rules.notation import read_move


class Notebook(Record):
    def __init__(self):
        self.mistakes, self.places, self.stars, self.tries = [], [], [], []

    def tried(self, lesson, task, right):
        self.tries.append((task, right))

    def mistake(self, code):
        self.mistakes.append(code)

    def reached(self, lesson, step):
        self.places.append(step)

    def finished_lesson(self, lesson, stars):
        self.stars.append(stars)


def lesson_of(game, *steps):
    written = [yaml.load(f"{{{step}}}", yaml.CBaseLoader) for step in steps]
    return read_lesson({"title": "Test", "game": game, "steps": written})


def start(game, *steps, record=None):
    return settle(LessonSession(lesson_of(game, *steps), record or Record()))


def settle(session):
    while session.pending:
        session.tick()
    return session


def play(session, moves):
    for move in moves.split(","):
        session.move(read_move(move))
        settle(session)
    return session.scene()


def reply(session, answer):
    session.answer(read_cards(answer) if isinstance(answer, str) else answer)
    return session.scene()


def follow_the_hint(session):
    """Climbs to the top of the ladder, and does what the scene shows."""
    scene = None
    while scene != session.scene():
        scene = session.scene()
        session.hint()
    assert scene.speech
    if scene.acting:
        session.move(scene.arrow)
    elif isinstance(scene.question, Choose):
        session.answer(scene.lit_choice)
    elif isinstance(scene.question, Number):
        session.answer(int(re.search(r"\d+", scene.speech)[0]))
    else:
        session.answer(scene.picks)


def play_by_hints(session):
    for _move in range(1000):
        if settle(session).finished:
            return
        if session.scene().commands:  # a lost round, which the same hints would lose again
            session.command(session.scene().commands[0].name)
        elif session.scene().go_on:
            session.go_on()
        else:
            follow_the_hint(session)
    raise AssertionError(f"the hints lead nowhere in step {session.step + 1}")
