"""Points as sums that a child can follow."""

from tutor.cards.card import Card
from tutor.rules.outcome import Part, Sum
from tutor.words.language import _, ngettext
from tutor.words.seats import Names


def sum_text(sum_: Sum, names: Names) -> str:
    """A sentence with the working: 10 + 7 + 3 + 1 = 21."""
    match sum_.part:
        case Part.HAND if _of_tiles(sum_):
            yours, theirs = _("Your tiles count {sum}."), _("{name}’s tiles count {sum}.")
        case Part.HAND:
            yours, theirs = _("Your cards count {sum}."), _("{name}’s cards count {sum}.")
        case Part.DEADWOOD:
            yours, theirs = _("Your deadwood is {sum}."), _("{name}’s deadwood is {sum}.")
        case Part.OPENING:
            yours, theirs = _("Your opening is worth {sum}."), _("{name}’s opening is worth {sum}.")
        case Part.POINTS:
            yours = ngettext("You get {sum} point.", "You get {sum} points.", sum_.total)
            theirs = ngettext("{name} gets {sum} point.", "{name} gets {sum} points.", sum_.total)
        case _:
            yours, theirs = _("Your total is {sum}."), _("{name}’s total is {sum}.")
    return (yours if sum_.seat == names.you else theirs).format(name=names[sum_.seat], sum=_working(sum_))


def sum_intro(sum_: Sum, names: Names) -> str:
    """What is being counted, without the answer."""
    parts = {term.of for term in sum_.terms}
    match sum_.part:
        case Part.HAND if _of_tiles(sum_):
            yours, theirs = _("We count the tiles you have left."), _("We count the tiles {name} has left.")
        case Part.HAND:
            yours, theirs = _("We count the cards you have left."), _("We count the cards {name} has left.")
        case Part.DEADWOOD:
            yours, theirs = _("We count your deadwood."), _("We count {name}’s deadwood.")
        case Part.OPENING:
            yours, theirs = _("We count your opening."), _("We count {name}’s opening.")
        case Part.POINTS if Part.GIN_BONUS in parts:
            yours = _("You get the other player’s deadwood, and the bonus for gin.")
            theirs = _("{name} gets the other player’s deadwood, and the bonus for gin.")
        case Part.POINTS if Part.UNDERCUT_BONUS in parts:
            yours = _("You get the difference in deadwood, and the bonus for an undercut.")
            theirs = _("{name} gets the difference in deadwood, and the bonus for an undercut.")
        case Part.POINTS if Part.DEADWOOD in parts:
            yours = _("You get the difference in deadwood.")
            theirs = _("{name} gets the difference in deadwood.")
        case Part.POINTS:
            yours, theirs = _("We add up your points."), _("We add up {name}’s points.")
        case _:
            yours = _("We add the bonuses to your score.")
            theirs = _("We add the bonuses to {name}’s score.")
    return (yours if sum_.seat == names.you else theirs).format(name=names[sum_.seat])


def _of_tiles(sum_: Sum) -> bool:
    return any(isinstance(term.of, Card) and term.of.is_tile for term in sum_.terms)


def _working(sum_: Sum) -> str:
    terms = " ".join(f"{'−' if term.value < 0 else '+'} {abs(term.value)}" for term in sum_.terms)
    total = str(sum_.total).replace("-", "−")
    return f"{terms.removeprefix('+ ')} = {total}" if len(sum_.terms) > 1 else total
