"""Memory aids: what everybody at the table has seen in this round."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.cards.card import Cards, without
from tutor.coach.seen_cards import picked_up
from tutor.play.table.hand_order import by_suit
from tutor.rules.game import Did
from tutor.rules.view import View
from tutor.words.language import _, ngettext
from tutor.words.markup import chip
from tutor.words.names import listed
from tutor.words.seats import Names


class SeatMemory(NamedTuple):
    """Cards are listed oldest first."""

    seat: int
    holds: Cards  # got face up, and not seen to leave the hand
    parted_with: Cards  # taken or bought, and since thrown or laid down
    threw: Cards
    buys_left: int | None  # None where nobody buys, or there is no limit


class Memory(NamedTuple):
    pile: Cards
    seats: tuple[SeatMemory, ...]  # clockwise, with the viewer last
    refilled: bool


def memory_of(view: View) -> Memory:
    """It takes a view, which has no hidden card to give away, and does not read the viewer's hand either."""
    seen, held = view.seen, picked_up(view)

    def cards(seat: int, *kinds: Did) -> Cards:
        return tuple(card for e in seen.log if e.seat == seat and e.did in kinds for card in e.cards)

    seats = tuple(
        SeatMemory(
            seat,
            held[seat],
            without(cards(seat, Did.TOOK, Did.BOUGHT), held[seat]),
            cards(seat, Did.DISCARDED, Did.KNOCKED),
            seen.game.buys_open(seen, seat),
        )
        for seat in (seen.after(view.seat, steps + 1) for steps in seen.seats)
    )
    return Memory(seen.discard, seats, seen.refills > 0)


def buys_sentence(left: int, seat: int, names: Names) -> str:
    if not left:
        text = _("You cannot buy any more.") if seat == names.you else _("{name} cannot buy any more.")
    elif seat == names.you:
        text = ngettext("You have {count} buy left.", "You have {count} buys left.", left)
    else:
        text = ngettext("{name} has {count} buy left.", "{name} has {count} buys left.", left)
    return text.format(name=names[seat], count=left)


def sentences(memory: Memory, names: Names) -> Iterator[str]:
    """For the voice and the text mode."""
    for each in memory.seats:
        if each.holds:
            text = _("You took {cards}.") if each.seat == names.you else _("{name} took {cards}.")
            yield text.format(name=names[each.seat], cards=listed(map(chip, each.holds)))
        if each.buys_left is not None:
            yield buys_sentence(each.buys_left, each.seat, names)
    if memory.refilled:
        yield _("The older discards have gone back into the stock.")
    if memory.pile:
        pile = listed(map(chip, sorted(memory.pile, key=by_suit)))
        yield _("The discard pile holds {cards}.").format(cards=pile)
    else:
        yield _("The discard pile is empty.")
