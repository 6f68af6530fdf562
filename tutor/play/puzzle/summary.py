"""A child's puzzles in one game, in words for an adult."""

from tutor.words.language import ngettext


def puzzles_solved(count: int, level: int) -> str:
    words = ngettext("{count} puzzle, now level {level}", "{count} puzzles, now level {level}", count)
    return words.format(count=count, level=level)
