"""Who won a round or a match, and by how much."""

from collections.abc import Sequence

from tutor.cards.card import JOKER
from tutor.rules.game import Did, Game, State
from tutor.rules.moves import Knock
from tutor.rules.outcome import Ending, Part, Sum, Term
from tutor.words.events import ending
from tutor.words.language import _
from tutor.words.markup import chip
from tutor.words.names import listed, part_name
from tutor.words.seats import Names
from tutor.words.sums import sum_text

_LONGEST_SUM = 12  # cards


def who_ended(game: Game) -> str:
    if isinstance(game.closing(JOKER), Knock):
        return _("Who knocked?")
    return _("Who went out?") if game.has_table else _("Who won the round?")


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def gain(end: State, names: Names) -> str:
    """What the winners of the round get, with the working. Empty where winning gives no points."""
    assert end.outcome
    outcome = end.outcome
    worked = {each.seat: each for each in outcome.sums if each.part is Part.POINTS}
    sums = (
        worked.get(seat) or Sum(Part.POINTS, seat, (Term(outcome.points[seat], Part.POINTS),))
        for seat in outcome.winners
    )
    return " ".join(sum_text(_without_zeros(each), names) for each in sums if each.total)


def headline(end: State, names: Names) -> str:
    """Who won and by how much."""
    assert end.outcome
    if not end.outcome.winners:
        counts = _("Everybody gets penalty points for their cards.") if any(end.outcome.points) else ""
        return " ".join((_("Nobody wins this round."), counts)).strip()
    fewest = _("The others get penalty points.") if end.game.lowest_wins else gain(end, names)
    if end.outcome.ending is Ending.ALL_PASSED and fewest:
        fewest = " ".join((_("The others lose the difference between the racks."), fewest))
    return f"{ending(end, names)} {fewest}".strip()


def laid_off(end: State, seat: int, names: Names) -> str:
    """What the seat added to a knocker's melds, or nothing."""
    cards = [
        card for event in end.log if (event.did, event.seat) == (Did.ADDED, seat) for card in event.cards
    ]
    text = _("You lay off {cards}.") if seat == names.you else _("{name} lays off {cards}.")
    return text.format(name=names[seat], cards=listed(map(chip, cards))) if cards else ""


def working(end: State, names: Names) -> list[str]:
    """The headline, and lines on where its numbers and any bonuses come from."""
    assert end.outcome
    sums = end.outcome.sums
    deadwood = " ".join(sum_text(each, names) for each in sums if each.part is Part.DEADWOOD)
    hands = " ".join(
        sum_text(each, names)
        for each in sums
        if each.part is Part.HAND and 1 < len(each.terms) <= _LONGEST_SUM
    )
    bonuses = (_itemised(each, names) for each in sums if each.part is Part.TOTAL and len(each.terms) > 1)
    return list(filter(None, (deadwood, headline(end, names), hands, *bonuses)))


def _itemised(total: Sum, names: Names) -> str:
    terms = (
        f"{term.value} ({part_name(term.of).lower()})" for term in total.terms if isinstance(term.of, Part)
    )
    return f"{names[total.seat]}: {' + '.join(terms)} = {total.total}."


def match_result(winners: Sequence[int], names: Names) -> str:
    if len(winners) == len(names.names):
        return _("It is a tie, so everybody shares the win. Thank you for the game!")
    if names.you in winners:
        return (
            _("You share first place. Well played!") if winners[1:] else _("You win the match. Well played!")
        )
    if len(winners) == 1:
        return _("{name} wins the match. Thank you for the game!").format(name=names[winners[0]])
    sharing = listed(names[seat] for seat in winners)
    return _("{names} share first place. Thank you for the game!").format(names=sharing)


def _without_zeros(sum_: Sum) -> Sum:
    return Sum(sum_.part, sum_.seat, tuple(term for term in sum_.terms if term.value))
