"""The coach's reasons as sentences."""

from itertools import chain

from tutor.coach.advice import Reason
from tutor.coach.dealing import DealingReason
from tutor.coach.reasons import CardReason
from tutor.rules.games import GAMES
from tutor.words.advice import dealing, nudges, reasons
from tutor.words.game_words import ReasonWords
from tutor.words.games import words_for
from tutor.words.seats import Names

_SHARED = (
    ReasonWords(CardReason, reasons.sentence, nudges.nudge),
    ReasonWords(DealingReason, dealing.sentence, dealing.nudge),
)


def _words(reason: Reason) -> ReasonWords:
    own = (words for game in GAMES.values() for words in words_for(game()).reasons)
    for words in chain(_SHARED, own):
        if isinstance(reason, words.family):
            return words
    raise LookupError(f"no GameWords lists {type(reason).__name__} among its reasons")


def sentence(reason: Reason, names: Names) -> str:
    """For advice: what to do, and why. For a slip: what is wrong with the move."""
    return _words(reason).sentence(reason, names)


def nudge(reason: Reason, names: Names) -> str:
    """A question that points the way to a piece of advice without giving it away."""
    return _words(reason).nudge(reason, names)
