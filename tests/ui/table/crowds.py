"""The most crowded tables there are, and a session that plays on from one."""

from tutor.cards.card import COLOURS, JOKER, SUITS, Card, pack, shuffled, without
from tutor.cards.notation import write_cards
from tutor.play.players import LEARNER, around, names_of
from tutor.play.scene import Mood, Scene
from tutor.play.session import Session
from tutor.rules.game import State
from tutor.rules.position import read_position
from tutor.words.events import prompt
from tutor.words.refusals import explain


def _position(game, deck, melds, sizes, **more):
    rest, hands = shuffled(without(deck, sum(melds, ())), 1), []
    for size in sizes:
        hands.append(write_cards(rest[:size]))
        rest = rest[size:]
    if game != "rummikub":
        more |= {"discard": str(rest[0]), "phase": "play"}
    return read_position({"game": game, "hands": hands, "table": list(map(write_cards, melds)), **more})


def liverpool():
    """Six players, 19 cards in hand and 18 melds."""
    runs = [tuple(Card(rank, suit) for rank in range(low, low + 4)) for suit in SUITS for low in (1, 5, 9)]
    runs = [(*run[:2], JOKER, run[3]) if index % 4 == 0 else run for index, run in enumerate(runs)]
    sets = [tuple(Card(rank, suit) for suit in SUITS) for rank in (2, 4, 7, 10, 12, 13)]
    deck = pack(copies=3, jokers=6)
    return _position("liverpool", deck, runs + sets, (19, 9, 12, 3, 8, 10), round=6, down=[1, 2, 3, 4, 5, 6])


def rummikub():
    """90 tiles on the table."""
    runs = [
        tuple(Card(n, colour) for n in range(low, low + 3)) for colour in COLOURS for low in (1, 4, 7, 10)
    ]
    groups = [tuple(Card(n, colour) for colour in COLOURS[: 3 + (n < 4)]) for n in range(1, 14)]
    return _position("rummikub", pack(COLOURS, 2, 2), runs + groups, (9, 2, 2, 2), down=[1, 2, 3, 4])


def full_rack():
    return _position("rummikub", pack(COLOURS, 2, 2), [], (34, 30, 14, 14))


class Sandbox(Session):
    """Seat 1 plays, and only the rules judge."""

    def __init__(self, position, **scene):
        self.states = [position if isinstance(position, State) else read_position(position)]
        self.refusal, self.extras = None, scene

    @property
    def state(self):
        return self.states[-1]

    def scene(self):
        state, refusal = self.state, self.refusal
        players = around(LEARNER, len(state.hands))
        names = names_of(players)
        scene = Scene(
            "Sandbox",
            explain(refusal, state.game, names) if refusal else "" if state.over else prompt(state, names),
            Mood.OOPS if refusal else Mood.TALK,
            state=state,
            players=players,
            acting=not state.over and state.actor == 0,
            faults=refusal.cards if refusal else (),
            can_undo=len(self.states) > 1,
        )
        return scene._replace(**self.extras)

    def move(self, move):
        after = self.state.game.play(self.state, move)
        self.refusal = None if isinstance(after, State) else after
        self.states += [] if self.refusal else [after]

    def undo(self):
        self.states = self.states[:-1] or self.states

    pending = False

    def answer(self, answer): ...
    def go_on(self): ...
    def hint(self): ...
    def tick(self): ...
