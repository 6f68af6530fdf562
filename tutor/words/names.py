"""What things are called, and sentences with their cards written out."""

import re
from collections.abc import Iterable
from functools import reduce
from typing import Literal, assert_never

from tutor.cards.card import Card, Cards
from tutor.rules import moves
from tutor.rules.game import Game, TurnStep
from tutor.rules.outcome import Part
from tutor.words.card_names import card_name, rank_name, rank_plural, suit_name
from tutor.words.language import _, ngettext, pgettext
from tutor.words.markup import chip, chips, pieces

__all__ = ["card_name", "rank_name", "rank_plural", "suit_name"]

MOST_NAMED = 4
_SENTENCE_START = re.compile(r"(^|[.!?][”»]?\s|\n)[\s“«]*$")


def listed(items: Iterable[str]) -> str:
    """“a, b and c”."""
    return _joined(items, "standard")


def either(items: Iterable[str]) -> str:
    """“a, b or c”."""
    return _joined(items, "or")


def some(cards: Cards) -> str:
    """The cards in a list, cut short when there are more than a child can take in."""
    if len(cards) <= MOST_NAMED:
        return listed(map(chip, cards))
    named = cards[: MOST_NAMED - 1]
    more = len(cards) - len(named)
    return listed([*map(chip, named), ngettext("{count} more", "{count} more", more).format(count=more)])


def one_by_one(melds: Iterable[Cards]) -> str:
    """Melds with words between them, so that they do not run together when they are spoken."""
    return reduce(
        lambda first, second: _("{first}, and then {second}").format(first=first, second=second),
        map(chips, melds),
    )


def plain(sentence: str) -> str:
    """The sentence with its cards by name."""
    return _by_name(sentence, aloud=False)


def spoken(sentence: str) -> str:
    """The sentence as the voice should say it."""
    signs = {"+": pgettext("+", "plus"), "−": pgettext("−", "minus"), "=": pgettext("=", "is")}
    said = re.sub(r" ?([+−=]) ?", lambda sign: f" {signs[sign[1]]} ", _by_name(sentence, aloud=True))
    return " ".join(said.split())


def step_name(step: TurnStep) -> str:
    return {
        TurnStep.DRAW: pgettext("move", "Draw"),
        TurnStep.LAY: pgettext("move", "Lay down"),
        TurnStep.DISCARD: pgettext("move", "Discard"),
        TurnStep.PLAY_TILES: pgettext("move", "Play tiles"),
        TurnStep.DRAW_INSTEAD: pgettext("move", "Or draw"),
        TurnStep.PASS_INSTEAD: pgettext("move", "Or pass"),
        TurnStep.LAY_OFF: pgettext("move", "Lay off"),
    }[step]


def stock_name(game: Game) -> str:
    return pgettext("pile", "Pool") if game.tiles else pgettext("pile", "Stock")


def discard_name() -> str:
    return pgettext("pile", "Discard pile")


def part_name(part: Part) -> str:
    return {
        Part.HAND: pgettext("sum", "Left over"),
        Part.DEADWOOD: pgettext("sum", "Deadwood"),
        Part.OPENING: pgettext("sum", "Opening"),
        Part.POINTS: pgettext("sum", "Points"),
        Part.TOTAL: pgettext("sum", "Total"),
        Part.SCORE: pgettext("sum", "Score"),
        Part.GIN_BONUS: pgettext("sum", "Gin bonus"),
        Part.UNDERCUT_BONUS: pgettext("sum", "Undercut bonus"),
        Part.MATCH_BONUS: pgettext("sum", "Match bonus"),
        Part.ROUND_BONUS: pgettext("sum", "Rounds won"),
    }[part]


def move_label(move: moves.Move) -> str:
    """The word on the move's button."""
    match move:
        case moves.DealTo():
            return pgettext("move", "Deal")
        case moves.TurnUp():
            return pgettext("move", "Turn up")
        case moves.Draw():
            return pgettext("move", "Draw")
        case moves.Take():
            return pgettext("move", "Take")
        case moves.Lay():
            return pgettext("move", "Lay down")
        case moves.Add():
            return pgettext("move", "Add")
        case moves.Swap():
            return pgettext("move", "Swap")
        case moves.Discard():
            return pgettext("move", "Discard")
        case moves.Declare():
            return pgettext("move", "Declare")
        case moves.Knock():
            return pgettext("move", "Knock")
        case moves.Done() | moves.Table():
            return pgettext("move", "Done")
        case moves.Buy():
            return pgettext("move", "Buy")
        case moves.Pass():
            return pgettext("move", "Pass")
        case _:
            assert_never(move)


def _joined(items: Iterable[str], style: Literal["standard", "or"]) -> str:
    # Imported here, since Babel's data takes a while to load.
    from babel.lists import format_list

    # Translators: the locale whose way of writing “a, b and c” is used.
    return format_list(list(items), style, pgettext("locale", "en_GB"))


def _by_name(sentence: str, aloud: bool) -> str:
    # Translators: after these words a card has no article: “your 7 of hearts”, not “your the 7 of hearts”.
    determiners = _("a an the your my our their his her its this that each another second one two no own")
    text = ""
    for part in _with_cards_together(pieces(sentence)):
        if isinstance(part, str):
            text += part
            continue
        bare = any(word in determiners.split() or word.endswith("’s") for word in text.lower().split()[-1:])
        names = [card_name(card, article=not bare, aloud=aloud) for card in part]
        said = listed(names) if len(names) > 1 else names[0]
        text += said[0].upper() + said[1:] if _SENTENCE_START.search(text) else said
    return text


def _with_cards_together(parts: list[str | Card]) -> list[str | list[Card]]:
    """Cards with only a space between them are one list."""
    joined: list[str | list[Card]] = []
    for part, following in zip(parts, [*parts[1:], ""], strict=False):
        last = joined[-1] if joined else ""
        if isinstance(part, Card) and isinstance(last, list):
            last.append(part)
        elif isinstance(part, Card):
            joined.append([part])
        elif not (part == " " and isinstance(last, list) and isinstance(following, Card)):
            joined.append(part)
    return joined
