"""Finding moves that reach a task's goal: the author's solution if it works, or else by search."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from tutor.cards.refusal import Refusal
from tutor.cards.work_limit import limited_or_skipped, spend
from tutor.coach import coach
from tutor.lessons.attempt import AUTO, Attempt, Auto, unordered
from tutor.lessons.goals.goal import Severity
from tutor.rules.moves import Declare, Knock, Move
from tutor.rules.view import view_of

BUDGET = 1500  # moves tried in one search
_CLOSING = 4  # what a move counts for when it takes a search for melds
_LONGEST = 400  # moves of one solution


class Search:
    """Yields solved attempts, shortest first. If it ends `complete`, there are no others."""

    def __init__(self, start: Attempt, budget: int = BUDGET, first: Collection[Move] = ()) -> None:
        self._first = first  # tried before the other moves
        self._start = start
        self._budget = budget
        self.complete = True

    def __iter__(self) -> Iterator[Attempt]:
        queue, seen = deque([self._start]), set()
        while queue:
            attempt = self._settled(queue.popleft())
            if attempt is None or hopeless(attempt):
                continue
            if attempt.solved:
                yield attempt
                continue
            for move in self._moves(attempt):
                after = attempt.play(move)
                if isinstance(after, Refusal) or (key := position_key(after)) in seen:
                    continue
                seen.add(key)
                if after.solved:
                    yield after
                else:
                    queue.append(after)

    def _settled(self, attempt: Attempt) -> Attempt | None:
        while attempt.pending and not attempt.solved:
            if attempt.cue is AUTO:  # too slow to follow
                self.complete = False
                return None
            attempt = attempt.tick()
        return attempt

    def _moves(self, attempt: Attempt) -> list[Move]:
        state = attempt.state
        moves = list(islice(state.game.legal_moves(state), max(self._budget, 0)))
        self._budget -= sum(_CLOSING if isinstance(move, Knock | Declare) else 1 for move in moves)
        if self._budget <= 0 or state.game.rearranges:
            self.complete = False
        if state.game.rearranges and attempt is self._start:
            moves.append(coach.advise(view_of(state)).move)
        return sorted(moves, key=lambda move: move not in self._first)


def position_key(attempt: Attempt) -> object:
    """The same for attempts that laid down and added the same things in another order."""
    spend(40 + 3 * len(attempt.state.table))
    state = attempt.state
    moves = sorted(str(made.move) for made in attempt.made)
    return tuple(moves), state.hands, state.discard, frozenset(state.table)


def hopeless(attempt: Attempt) -> bool:
    if attempt.solved:
        return False
    miss = attempt.miss()
    return attempt.stuck or (miss is not None and miss.severity is Severity.LOST)


def out_of_reach(attempt: Attempt) -> bool:
    """True only when it is certain that the goal can no longer be met."""
    if attempt.solved or hopeless(attempt):
        return not attempt.solved
    with limited_or_skipped():
        if not (attempt.endless or by_solution(attempt)):
            search = Search(attempt)
            return next(iter(search), None) is None and search.complete
    return False


def by_solution(attempt: Attempt) -> Attempt | None:
    """Solved with those of the author's moves that are left and can still be made."""
    rest = list(attempt.solution)
    for made in attempt.made:
        same = next((cue for cue in rest if unordered(cue) == unordered(made.move)), None)
        if same is not None:
            rest.remove(same)
    for _move in range(_LONGEST):
        while attempt.pending and not attempt.solved:
            attempt = attempt.tick()
        if attempt.solved or not rest or hopeless(attempt):
            break
        cue, state = rest[0], attempt.state
        after = attempt.play(coach.advise(view_of(state)).move if isinstance(cue, Auto) else cue)
        if cue is not AUTO or (len(rest) > 1 and not (isinstance(after, Attempt) and after.acting)):
            rest.pop(0)
        attempt = attempt if isinstance(after, Refusal) else after
    return attempt if attempt.solved else None


def way(attempt: Attempt) -> Attempt | None:
    """Solved somehow, if a way is found."""
    with limited_or_skipped():
        return by_solution(attempt) or _shortest(attempt) or by_solution(replace(attempt, solution=(AUTO,)))
    return None


def _shortest(attempt: Attempt) -> Attempt | None:
    """Of equally short ways the coach's, so that a hint for "discard a card" does not break up a meld."""
    with limited_or_skipped():
        advised = [move for move, _after in coach.auto(attempt.state)] if attempt.acting else []
        return next(iter(Search(attempt, first=advised)), None)
    return None


def next_move(attempt: Attempt) -> Move | None:
    """The learner's next move on a way to the goal."""
    made = len(attempt.made)
    if not attempt.endless:
        solved = way(attempt)
        return solved.made[made].move if solved else None
    # Playing a whole round ahead would be slow, so here the coach is trusted.
    for cue in attempt.solution[made : made + 1] if on_solution(attempt) else ():
        if not isinstance(cue, Auto) and isinstance(attempt.play(cue), Attempt):
            return cue
    solved = None if AUTO in attempt.solution else _shortest(attempt)
    return solved.made[made].move if solved else coach.advise(view_of(attempt.state)).move


def on_solution(attempt: Attempt) -> bool:
    """Whether the learner has made the author's moves so far."""
    written = attempt.solution[: len(attempt.made)]
    return [unordered(made.move) for made in attempt.made] == [unordered(cue) for cue in written]
