"""What is wrong with something that somebody typed."""

from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Refusal
from tutor.rules.game import Game
from tutor.words.language import _
from tutor.words.names import plain
from tutor.words.refusals import explain
from tutor.words.seats import Names


def describe(error: Malformed) -> str:
    """Plain text, with no card markup. A value that is a `Refusal` has its `game` among the values."""
    values = dict(error.values)
    for name, value in error.values.items():
        if isinstance(value, Refusal):
            game = error.values["game"]
            assert isinstance(game, Game)
            values[name] = plain(explain(value, game, Names((), None)))
        elif isinstance(value, Malformed):
            values[name] = describe(value)
    text = _(error.template).format(**values)
    if error.suggestion is None:
        return text
    return _("{problem} Did you mean “{suggestion}”?").format(problem=text, suggestion=error.suggestion)
