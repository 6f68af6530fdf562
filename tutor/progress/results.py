"""One child's stars, first tries, place, mistakes, rounds, album and unfinished matches."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.play.ladder.record import RUNGS, LadderRecord, Rung, Score
from tutor.play.puzzle_results import GEMS_FOR_A_STAR, PuzzleResults, Solved, within_limits
from tutor.play.rewards import STARS_FOR, Earnings, Outfit, Reward, RewardKind
from tutor.progress.database import Database, Statement
from tutor.progress.first_tries import MOST_TASKS, FirstTries, saving

MOST_STARS = 3
MOST_MATCHES = 10
MOST_FINISHED = 50


class LessonPlace(NamedTuple):
    lesson: str
    step: int


class Mistake(NamedTuple):
    """`times` counts for ever. `weight` counts since the last finished drill."""

    code: str
    times: int
    weight: int


class Rounds(NamedTuple):
    played: int
    won: int


class SavedMatch(NamedTuple):
    id: int
    text: str

    @property
    def game(self) -> str | None:
        """None if the text is damaged."""
        try:
            return str(json.loads(self.text)["setup"]["game"])
        except (ValueError, KeyError, TypeError, RecursionError):
            return None


class Progress:
    """Each call goes to the database, so it sees what another window has saved."""

    def __init__(self, database: Database, child: int) -> None:
        self._database = database
        self._child = child

    def stars(self) -> dict[str, int]:
        """The best stars of each finished lesson."""
        return _within_limits(self._read((str, int), "SELECT lesson, stars FROM lesson WHERE child = ?"))

    def finish_lesson(self, lesson: str, stars: int) -> None:
        """Fewer stars than before take none away."""
        if not 1 <= stars <= MOST_STARS:
            raise ValueError(f"a finished lesson has 1 to {MOST_STARS} stars, not {stars}")
        self._write(
            "INSERT INTO lesson VALUES (?, ?, ?)"
            " ON CONFLICT (child, lesson) DO UPDATE SET stars = max(stars, excluded.stars)",
            lesson,
            stars,
        )

    def first_tries(self) -> dict[str, FirstTries]:
        """For each lesson in which a task has been tried."""
        rows = self._read((str, int, int), "SELECT lesson, tried, correct FROM first_try WHERE child = ?")
        found = ((lesson, FirstTries(tried, right)) for lesson, tried, right in rows)
        return {lesson: tries for lesson, tries in found if tries.is_possible}

    def save_first_try(self, lesson: str, task: int, right: bool) -> None:
        """Tasks count from 0. A later try at the same task changes nothing."""
        if task < MOST_TASKS:
            self._database.write(saving(self._child, lesson, task, right))

    def reset_lesson(self, lesson: str) -> None:
        """Takes away its first tries, and its stars except in the album. It starts from the beginning."""
        keep = """INSERT INTO reset_lesson SELECT * FROM lesson WHERE child = ? AND lesson = ?
            ON CONFLICT (child, lesson) DO UPDATE SET stars = max(stars, excluded.stars)"""
        self._database.write(
            (keep, (self._child, lesson)),
            ("DELETE FROM lesson WHERE child = ? AND lesson = ?", (self._child, lesson)),
            ("DELETE FROM first_try WHERE child = ? AND lesson = ?", (self._child, lesson)),
            ("UPDATE place SET step = 0 WHERE child = ? AND lesson = ?", (self._child, lesson)),
        )

    def place(self) -> LessonPlace | None:
        rows = self._read((str, int), "SELECT lesson, step FROM place WHERE child = ?")
        return LessonPlace(*rows[0]) if rows else None

    def save_place(self, lesson: str, step: int) -> None:
        """Steps count from 0."""
        statement = ("REPLACE INTO place VALUES (?, ?, ?)", (self._child, lesson, step))
        self._database.write(statement, replacing=(self._child, "place"))

    def mistakes(self) -> list[Mistake]:
        """The trickiest first."""
        practised = self._totals("practised")
        found = (
            Mistake(code, times, max(0, times - practised.get(code, 0)))
            for code, times in self._totals("mistakes").items()
        )
        return sorted(found, key=lambda mistake: (-mistake.weight, -mistake.times))

    def tricky(self) -> dict[str, int]:
        """The weight of each code that no drill has cleared, heaviest first."""
        return {mistake.code: mistake.weight for mistake in self.mistakes() if mistake.weight}

    def count_mistake(self, code: str) -> None:
        """`code` is a refusal's, or a skill's such as `count-points`."""
        self._database.write(self._one_more("mistakes", code))

    def clear_tricky(self, *codes: str) -> None:
        clear = """REPLACE INTO tally SELECT child, device, 'practised', name, number FROM tally
            WHERE child = ? AND kind = 'mistakes' AND name = ?"""
        self._database.write(*((clear, (self._child, code)) for code in codes))

    def rounds(self) -> dict[str, Rounds]:
        """Rounds played and won in each game that has been played."""
        won = self._totals("won")
        return {game: Rounds(played, won.get(game, 0)) for game, played in self._totals("played").items()}

    def count_round(self, game: str, won: bool) -> None:
        self._database.write(self._one_more("played", game), *[self._one_more("won", game)] * won)

    def ladder(self) -> LadderRecord:
        won, lost = self._totals("ladder-won"), self._totals("ladder-lost")
        scores = (Score(max(0, won.get(rung.name, 0)), max(0, lost.get(rung.name, 0))) for rung in RUNGS)
        return LadderRecord({rung: score for rung, score in zip(RUNGS, scores, strict=True) if any(score)})

    def count_challenge(self, rung: Rung, won: bool) -> None:
        self._database.write(self._one_more("ladder-won" if won else "ladder-lost", rung.name))

    def count_drill(self) -> None:
        self._database.write(self._one_more("drills", "all"))

    def puzzles(self) -> PuzzleResults:
        days = self._read((int,), "SELECT number FROM tally WHERE child = ? AND kind = 'daily'")
        return PuzzleResults(
            self._gems(),
            self._totals("puzzles"),
            {game: within_limits(rating) for game, rating in self._ratings().items()},
            max((day for (day,) in days), default=0),
        )

    def count_puzzle(self, solved: Solved) -> None:
        counts = [self._one_more("puzzles", solved.game), self._one_more("gems", "all", solved.gems)]
        if solved.day:
            latest = """INSERT INTO tally SELECT id, device, 'daily', 'last', ? FROM child WHERE id = ?
                ON CONFLICT (child, kind, name, device) DO UPDATE SET number = max(number, excluded.number)"""
            counts.append((latest, (solved.day.toordinal(), self._child)))
        self._database.write(*counts)

    def rate_puzzles(self, game: str, rating: int) -> None:
        """It is kept as steps up and steps down, since a number in the tally never falls."""
        if change := rating - self._ratings().get(game, 0):
            self._database.write(self._one_more("rose" if change > 0 else "fell", game, abs(change)))

    def earnings(self) -> Earnings:
        best = """SELECT lesson, max(stars) FROM (SELECT * FROM lesson UNION ALL SELECT * FROM reset_lesson)
            WHERE child = ? GROUP BY lesson"""
        shown = self._read((str, str), "SELECT kind, name FROM shown WHERE child = ?")
        return Earnings(
            _within_limits(self._read((str, int), best)),
            sum(max(0, rounds.won) for rounds in self.rounds().values()),
            max(0, sum(self._totals("drills").values())),
            frozenset(Reward(RewardKind(kind), name) for kind, name in shown if kind in tuple(RewardKind)),
            puzzle_stars=self._gems() // GEMS_FOR_A_STAR,
            ladder=self.ladder(),
        )

    def mark_shown(self, rewards: Iterable[Reward]) -> None:
        insert = "INSERT OR IGNORE INTO shown VALUES (?, ?, ?)"
        self._database.write(*((insert, (self._child, str(kind), name)) for kind, name in rewards))

    def outfit(self) -> Outfit:
        """A hat or a back that this version does not have is left off."""
        rows = self._read((str, str), "SELECT hat, back FROM album WHERE child = ?")
        hat, back = rows[0] if rows else ("", "")
        return Outfit(
            hat if Reward(RewardKind.HAT, hat) in STARS_FOR else "",
            back if Reward(RewardKind.BACK, back) in STARS_FOR else "",
        )

    def wear(self, outfit: Outfit) -> None:
        statement = ("REPLACE INTO album VALUES (?, ?, ?)", (self._child, *outfit))
        self._database.write(statement, replacing=(self._child, "outfit"))

    def matches(self) -> list[SavedMatch]:
        """The unfinished matches, beginning with the one that was played last."""
        query = "SELECT id, json FROM unfinished WHERE child = ? ORDER BY recency DESC"
        return [SavedMatch(*row) for row in self._read((int, str), query)]

    def save_match(self, id: int, text: str) -> None:
        """Beyond `MOST_MATCHES`, the one that was played longest ago is dropped."""
        self._database.write(
            ("REPLACE INTO unfinished (child, id, json) VALUES (?, ?, ?)", (self._child, id, text)),
            self._keep_latest("unfinished", MOST_MATCHES),
            replacing=(self._child, "match", id),
        )

    def clear_match(self, id: int) -> None:
        self._database.write(
            ("DELETE FROM unfinished WHERE child = ? AND id = ?", (self._child, id)),
            ("REPLACE INTO finished (child, id) VALUES (?, ?)", (self._child, id)),
            self._keep_latest("finished", MOST_FINISHED),
        )

    def setup(self) -> str | None:
        """How practice was last set up."""
        rows = self._read((str,), "SELECT json FROM saved WHERE child = ? AND kind = 'setup'")
        return rows[0][0] if rows else None

    def save_setup(self, text: str) -> None:
        self._write("REPLACE INTO saved VALUES (?, 'setup', ?)", text)

    def _totals(self, kind: str) -> dict[str, int]:
        """Over all devices, in the order of the names."""
        query = "SELECT name, sum(number) FROM tally WHERE child = ? AND kind = ? GROUP BY name ORDER BY name"
        return dict(self._read((str, int), query, kind))

    def _gems(self) -> int:
        return max(0, sum(self._totals("gems").values()))

    def _ratings(self) -> dict[str, int]:
        """After an import they may be outside the limits."""
        rose, fell = self._totals("rose"), self._totals("fell")
        return {game: rose.get(game, 0) - fell.get(game, 0) for game in rose | fell}

    def _one_more(self, kind: str, name: str, by: int = 1) -> Statement:
        count = """INSERT INTO tally SELECT id, device, ?, ?, ? FROM child WHERE id = ?
            ON CONFLICT (child, kind, name, device) DO UPDATE SET number = number + excluded.number"""
        return count, (kind, name, by, self._child)

    def _keep_latest(self, table: str, most: int) -> Statement:
        drop_oldest = f"""DELETE FROM {table} WHERE recency IN
            (SELECT recency FROM {table} WHERE child = ? ORDER BY recency DESC LIMIT -1 OFFSET ?)"""
        return drop_oldest, (self._child, most)

    def _read(self, shape: tuple[type, ...], query: str, *values: object) -> list[Any]:
        return self._database.read(shape, query, self._child, *values)

    def _write(self, statement: str, *values: object) -> None:
        self._database.write((statement, (self._child, *values)))


def _within_limits(rows: list[tuple[str, int]]) -> dict[str, int]:
    return {lesson: min(max(stars, 1), MOST_STARS) for lesson, stars in rows}
