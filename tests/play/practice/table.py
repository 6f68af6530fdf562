"""Sitting down at a practice table."""

from dataclasses import replace

from tutor.play.practice.match import Match
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Help, Setup
from tutor.play.record import Record
from tutor.rules.game import Length
from tutor.rules.notation import read_move


class Notebook(Record):
    def __init__(self):
        self.mistakes, self.rounds, self.saves, self.learnt = [], [], [], []
        self.challenges = []

    def mistake(self, code):
        self.mistakes.append(code)

    def mastered(self, codes):
        self.learnt += codes

    def finished_round(self, game, won):
        self.rounds.append((game, won))

    def finished_challenge(self, rung, won):
        self.challenges.append((rung.name, won))

    def save_match(self, text):
        self.saves.append(text)


def setup_of(game, players=None, **changes):
    return replace(Setup.usual(game, players=players), **{"seed": 1, **changes})


def sit(game, hands, record=None, help=Help.ALONE, people=1, rounds=1, **position):
    setup = setup_of(game, len(hands), help=help, length=Length(rounds=rounds))
    for name, value in position.get("options", {}).items():
        setup = setup.with_option(name, value)
    for seat in range(1, people):
        setup = setup.with_person(seat)
    return PracticeSession(
        setup, record or Record(), Match(setup, {"game": game, "hands": hands, **position})
    )


def play(session, *moves):
    for move in moves:
        session.move(read_move(move))
    return session.scene()


def wait(session):
    while session.pending:
        session.tick()
    return session.scene()


def forward_until(session, found):
    while not found(session.scene()):
        assert not session.finished
        session.forward()
    return session.scene()


def commands(scene):
    return [command.name for command in scene.commands]
