"""All that is kept for one child."""

from typing import Any, NamedTuple

from tutor.progress.database import Database

MOST_STARS = 3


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


class Progress:
    """Each call goes to the database, so it sees what another window has saved."""

    def __init__(self, database: Database, child: int) -> None:
        self._database = database
        self._child = child

    def stars(self) -> dict[str, int]:
        """The best stars of each finished lesson."""
        rows = self._read((str, int), "SELECT lesson, stars FROM lesson WHERE child = ?")
        return {lesson: min(max(stars, 1), MOST_STARS) for lesson, stars in rows}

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

    def reset_lesson(self, lesson: str) -> None:
        """Takes away its stars. A child who is in the middle of it starts it again."""
        self._database.write(
            ("DELETE FROM lesson WHERE child = ? AND lesson = ?", (self._child, lesson)),
            ("UPDATE place SET step = 0 WHERE child = ? AND lesson = ?", (self._child, lesson)),
        )

    def place(self) -> LessonPlace | None:
        rows = self._read((str, int), "SELECT lesson, step FROM place WHERE child = ?")
        return LessonPlace(*rows[0]) if rows else None

    def save_place(self, lesson: str, step: int) -> None:
        """Steps count from 0."""
        self._write("REPLACE INTO place VALUES (?, ?, ?)", lesson, step)

    def mistakes(self) -> list[Mistake]:
        """The trickiest first."""
        query = "SELECT code, times, weight FROM mistake WHERE child = ? ORDER BY 3 DESC, 2 DESC, 1"
        return [Mistake(*row) for row in self._read((str, int, int), query)]

    def tricky(self) -> dict[str, int]:
        """The weight of each code that no drill has cleared, heaviest first."""
        return {mistake.code: mistake.weight for mistake in self.mistakes() if mistake.weight}

    def count_mistake(self, code: str) -> None:
        """`code` is a refusal's, or a skill's such as `count-points`."""
        self._write(
            "INSERT INTO mistake VALUES (?, ?, 1, 1)"
            " ON CONFLICT (child, code) DO UPDATE SET times = times + 1, weight = weight + 1",
            code,
        )

    def clear_tricky(self, *codes: str) -> None:
        update = "UPDATE mistake SET weight = 0 WHERE child = ? AND code = ?"
        self._database.write(*((update, (self._child, code)) for code in codes))

    def rounds(self) -> dict[str, Rounds]:
        """Rounds played and won in each game that has been played."""
        rows = self._read((str, int, int), "SELECT game, played, won FROM record WHERE child = ?")
        return {game: Rounds(played, won) for game, played, won in rows}

    def count_round(self, game: str, won: bool) -> None:
        self._write(
            "INSERT INTO record VALUES (?, ?, 1, ?)"
            " ON CONFLICT (child, game) DO UPDATE SET played = played + 1, won = won + excluded.won",
            game,
            won,
        )

    def match(self) -> str | None:
        return self._saved("match")

    def save_match(self, json: str) -> None:
        self._save("match", json)

    def clear_match(self) -> None:
        self._write("DELETE FROM saved WHERE child = ? AND kind = 'match'")

    def setup(self) -> str | None:
        """How practice was last set up."""
        return self._saved("setup")

    def save_setup(self, json: str) -> None:
        self._save("setup", json)

    def _saved(self, kind: str) -> str | None:
        rows = self._read((str,), "SELECT json FROM saved WHERE child = ? AND kind = ?", kind)
        return rows[0][0] if rows else None

    def _save(self, kind: str, json: str) -> None:
        statement = ("REPLACE INTO saved VALUES (?, ?, ?)", (self._child, kind, json))
        self._database.write(statement, replacing=(self._child, kind))

    def _read(self, shape: tuple[type, ...], query: str, *values: object) -> list[Any]:
        return self._database.read(shape, query, self._child, *values)

    def _write(self, statement: str, *values: object) -> None:
        self._database.write((statement, (self._child, *values)))
