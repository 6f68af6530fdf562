"""What each reason in Rummikub claims. The rules prove a play, and `plain_tiles` that there is none."""

from functools import cache
from itertools import islice

from tests.coach.plain_tiles import Tables, richest
from tests.coach.rounds import played
from tutor.cards.card import JOKER, without
from tutor.cards.tile_steps import Aim, small_steps
from tutor.rules.game import State
from tutor.rules.moves import Draw, Pass, Table

MOST_TABLES = 2000


class Undecided(Exception):
    """The strict joker rule refuses the first `MOST_TABLES` plays, and there are more."""


class Facts:
    """`move` is the advice, or for a slip the better move. `rows` is the table as the child has left it."""

    def __init__(self, state, reason, move, rows=None, slipped=None):
        self.state, self.reason, self.move, self.slipped = state, reason, move, slipped
        self.cards, self.among, self.number = reason.cards, reason.among, reason.number
        self.opened, self.after = state.turn in state.down, played(state, move)
        self.old, self.new = ([meld.cards for meld in each.table] for each in (state, self.after))
        self.rows = self.old if rows is None else list(rows)
        self.tiles = without(sum(self.new, ()), sum(self.rows, ()))
        self.broken = [row for row in self.old if all(without(row, other) for other in self.new)]
        self.changed = without(map(sorted, self.old), map(sorted, self.new))
        self.fresh = without(map(sorted, self.new), map(sorted, self.old))

    def plays(self):
        return isinstance(self.move, Table) and sorted(self.cards) == sorted(self.tiles)

    def goes_on(self):
        return self.plays() and not without(sum(self.rows, ()), sum(self.new, ()))

    def lays(self, ranks_differ):
        alike = len({tile.rank for tile in self.cards if tile != JOKER}) == 1
        has_kind = JOKER in self.cards or alike != ranks_differ
        return self.plays() and not self.changed and self.fresh == (sorted(self.cards),) and has_kind

    def worth(self, tiles):
        """Of the melds on the new table that are made of these tiles."""
        total = 0
        for meld in self.after.table[::-1]:
            if not without(meld.cards, tiles):
                tiles, size = without(tiles, meld.cards), len(meld.cards)
                total += meld.rank * size + bool(meld.suit) * size * (size - 1) // 2
        return total

    def nothing_fits(self, joker=1):
        """With `joker` 0: no real tile fits, even with the jokers' help."""
        if not self.opened:
            return richest(self.state.hand) < 30
        tables = Tables(sum(self.old, ()), self.state.hand, joker)
        if not tables.most_played():
            return True
        # Only the strict joker rule can refuse them, and it looks at the melds that have or had a joker.
        had_joker = [set(row) - {JOKER} for row in self.old if JOKER in row]
        watched = cache(lambda row: JOKER in row or any(real <= set(row) for real in had_joker))
        plays = list(islice(tables.each_play(watched), MOST_TABLES + 1))
        if any(isinstance(self.state.game.play(self.state, Table(rows)), State) for rows in plays):
            return False
        if len(plays) > MOST_TABLES:
            raise Undecided
        return True

    def slipped_tiles(self):
        return without(sum(self.slipped.melds, ()), sum(self.old, ()))


def false_steps(rows, melds):
    """The steps from `rows` to `melds` whose stated aim the later steps do not bear out."""
    steps, goal = small_steps(rows, melds), list(map(sorted, melds))

    def is_true(step, later):
        tiles, end = step.aim_tiles, steps[-1].rows
        touched = [at for at in (step.source, step.target) if at is not None]
        leaving = {at: [t for each in later if each.source == at for t in each.tiles] for at in touched}
        match step.aim:
            case Aim.MELD:
                return sorted(tiles) == sorted(step.rows[step.target]) == sorted(end[step.target])
            case Aim.TOWARDS:
                return sorted(tiles) == sorted(end[step.target]) and sorted(tiles) in goal
            case Aim.ROOM:
                return any(sorted(step.rows[at] + tiles) == sorted(end[at]) for at in touched)
            case Aim.RELEASE:
                lies_there = not without(tiles, step.rows[step.source])
                return lies_there and (
                    len(step.rows[step.source]) < 3 or not without(tiles, leaving[step.source])
                )
            case Aim.FREE:
                return set(tiles) == {JOKER} and not without(tiles, leaving[step.target])
            case Aim.LEFT_OVER:
                return not step.rows[step.source] and len(step.tiles) < 3
            case Aim.NO_PLACE:
                return not without(step.tiles, without(sum(rows, ()), sum(melds, ())))

    return [step for at, step in enumerate(steps) if not is_true(step, steps[at + 1 :])]


CLAIMS = {
    "go-out": lambda f: f.plays() and f.after.over,
    "open": lambda f: f.plays() and not f.opened and not f.changed and f.number == f.worth(f.cards) >= 30,
    "open-and-go-on": lambda f: (
        f.plays() and not f.opened and not without(f.among, f.cards) and f.number == f.worth(f.among) >= 30
    ),
    "add": lambda f: (
        f.plays() and f.changed == (sorted(f.among),) and f.fresh == (sorted(f.among + f.cards),)
    ),
    "run": lambda f: f.lays(ranks_differ=True),
    "group": lambda f: f.lays(ranks_differ=False),
    "several": lambda f: f.plays() and len(f.cards) > 1 and not f.broken,
    "split": lambda f: (
        f.plays() and sorted(f.among) in f.changed and len({t.suit for t in f.among} - {""}) == 1
    ),
    "borrow": lambda f: f.plays() and any(not without(f.among, row) for row in f.changed),
    "use-joker": lambda f: f.plays() and JOKER in f.among and sorted(f.among) in f.changed,
    "rearrange": lambda f: f.plays() and bool(f.changed),
    "joker-before-caught": lambda f: (
        f.plays()
        and set(f.cards) == {JOKER}
        and f.reason.seat != f.state.turn
        and len(f.state.hands[f.reason.seat]) == f.number <= 3
    ),
    "joker-at-the-end": lambda f: f.plays() and set(f.cards) == {JOKER} and not f.state.stock,
    "finish": Facts.goes_on,
    "finish-and-win": lambda f: f.goes_on() and f.after.over,
    "finish-with-more": lambda f: f.goes_on() and f.cards and played(f.state, Table(tuple(f.rows))),
    "ready": lambda f: f.move == Table(tuple(f.rows)),
    "keep-joker": lambda f: (
        f.move == Draw() and JOKER in f.state.hand and f.number == 30 and f.opened and f.nothing_fits(joker=0)
    ),
    "no-meld": lambda f: f.move == Draw() and not f.opened and richest(f.state.hand) == 0,
    "too-low": lambda f: f.move == Draw() and not f.opened and 0 < richest(f.state.hand) == f.number < 30,
    "nothing-fits": lambda f: f.move == Draw() and f.opened and f.nothing_fits(),
    "pass": lambda f: f.move == Pass() and not f.state.stock and f.nothing_fits(),
    # Slips.
    "could-go-out": lambda f: f.after.over and f.slipped != f.move,
    "could-open": lambda f: f.plays() and not f.opened and 30 <= f.number <= richest(f.state.hand),
    "could-play": Facts.plays,
    "could-play-more": lambda f: f.plays() and len(f.tiles) - len(f.slipped_tiles()) == f.number,
    "could-keep-joker": lambda f: f.slipped_tiles() == f.cards and set(f.cards) == {JOKER},
}
