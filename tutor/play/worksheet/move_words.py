"""A solution's moves for the answer key, with no word of buttons."""

from collections.abc import Iterable

from tutor.cards.card import Cards
from tutor.lessons.goals.goal import Made
from tutor.lessons.move_words import instruction
from tutor.play.worksheet import table
from tutor.rules.moves import Done, Lay, Table
from tutor.words.language import _
from tutor.words.markup import chips
from tutor.words.names import listed


def moves_told(moves: Iterable[Made]) -> str:
    return " ".join(_told(made) for made in moves if made.move != Done())


def changed_melds(made: Made) -> tuple[Cards, ...]:
    """Those on the table after the move that were not there before it."""
    before = [sorted(meld.cards) for meld in made.before.table]
    return tuple(meld.cards for meld in made.after.table if sorted(meld.cards) not in before)


def _told(made: Made) -> str:
    if isinstance(made.move, Table | Lay):
        told = _("Lay down {cards}.") if isinstance(made.move, Lay) else _("Make {cards}.")
        return told.format(cards=listed(map(chips, changed_melds(made))))
    return instruction(made.move, made.before, table.names())
