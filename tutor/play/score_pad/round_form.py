"""Writing down one round, or correcting it: first who ended it, and then each player's count."""

from dataclasses import replace

from tutor.cards.card import JOKER, RANKS, Card, Cards
from tutor.play.remark import say
from tutor.play.score_pad.pad import MOST_CARDS, MOST_POINTS, Count, Entry, Pad
from tutor.rules.game import State, with_item
from tutor.words.language import _
from tutor.words.round_result import who_ended


class RoundForm:
    """`seat` is the one whose count is being given. It is None while the question is who ended the round."""

    def __init__(self, pad: Pad, index: int) -> None:
        self.pad, self.index, self.game = pad, index, pad.game
        self.start = pad.start_of(index)
        self.is_new = index == len(pad.entries)
        earlier = pad.draft if self.is_new else pad.entries[index]
        self.entry = earlier or Entry(None, (None,) * len(pad.players))
        self.has_ender = earlier is not None
        self.seat: int | None = None
        self._replaces = self._too_many = False
        if earlier:
            self._aim_at_first_open()

    @property
    def asked(self) -> tuple[int, ...]:
        return self.entry.asked(self.game)

    @property
    def count(self) -> Count | None:
        return None if self.seat is None else self.entry.counts[self.seat]

    @property
    def cards(self) -> Cards:
        return self.count if isinstance(self.count, tuple) else ()

    @property
    def end(self) -> State | None:
        """How the round ends, once all is filled in."""
        return self.entry.scored(self.start) if self.has_ender and self.entry.is_complete(self.game) else None

    @property
    def is_refused(self) -> bool:
        return self._too_many or (self.seat is not None and self.entry.impossible(self.game) == self.seat)

    @property
    def can_go_on(self) -> bool:
        return self.count is not None and self.entry.impossible(self.game) != self.seat

    def keys(self) -> Cards:
        """One card of each rank stands for all of that rank, since no value depends on the suit."""
        suits = self.game.meld_rules.suits
        jokers = (JOKER,) * (JOKER in self.game.deck(len(self.pad.players)))
        return (*(Card(rank, suits[rank % len(suits)]) for rank in RANKS), *jokers)

    def choose_ender(self, seat: int | None) -> None:
        self.entry, self.has_ender = replace(self.entry, ender=seat), True
        self._aim_at_first_open()

    def aim(self, seat: int | None) -> None:
        """The first digit that is typed then replaces the seat's number."""
        self.seat = seat if seat in self.asked else None
        self._replaces, self._too_many = True, False

    def go_on(self) -> None:
        if self.can_go_on:
            self._aim_at_first_open()

    def type_digit(self, digit: int) -> None:
        """Does nothing to cards that have been tapped."""
        count = self.count
        if not isinstance(count, tuple):
            number = digit if self._replaces else 10 * (count or 0) + digit
            self._give(number, too_many=number > MOST_POINTS)

    def add_card(self, card: Card) -> None:
        self._give((*self.cards, card), too_many=len(self.cards) >= MOST_CARDS)

    def remove_card(self, at: int) -> None:
        self._give(self.cards[:at] + self.cards[at + 1 :] or None)

    def erase(self) -> None:
        """The last digit, or the last card."""
        count = self.count
        self._give((count[:-1] if isinstance(count, tuple) else (count or 0) // 10) or None)

    def take_from(self, end: State) -> None:
        """Fills in everything from a round that was laid out card by card, and ended by `entry.ender`."""
        assert end.outcome
        counted = {each.seat: each for each in end.outcome.sums if each.part is self.game.left_over}
        cards = (counted[seat].terms if seat in counted else () for seat in end.seats)
        counts = (tuple(term.of for term in terms if isinstance(term.of, Card)) or 0 for terms in cards)
        self.entry = replace(self.entry, counts=tuple(counts))

    def speech(self) -> str:
        game = self.game
        if self.seat is None:
            return who_ended(game)
        if self._too_many and self.cards:
            return _("There is no room for more. Erase them, and type the points instead.")
        if self._too_many:
            text = _("The highest number that I can take is {limit}.")
        elif self.is_refused and self.seat == self.entry.ender:
            text = _("{name} cannot knock with more than {most}. Count again!")
        elif self.is_refused:
            text = _("{name} did not go out, so it must be more than 0.")
        elif self.seat == self.entry.ender:
            text = _("How much deadwood does {name} have? Gin is 0.")
        elif game.may_keep and self._may_lay_off():
            text = _("How much deadwood does {name} have after laying off?")
        elif game.may_keep:
            text = _("How much deadwood does {name} have? Nothing may be laid off.")
        elif game.tiles:
            text = say(_("What does {name} have left?"), _("Tap the tiles, or type the points."))
        else:
            text = say(_("What does {name} have left?"), _("Tap the cards, or type the points."))
        return text.format(name=self.pad.names[self.seat], limit=MOST_POINTS, most=game.may_keep)

    def _may_lay_off(self) -> bool:
        return self.entry.ender is None or self.entry.counts[self.entry.ender] != 0

    def _give(self, count: Count | None, too_many: bool = False) -> None:
        self._replaces, self._too_many = False, too_many
        if self.seat is not None and not too_many:
            self.entry = replace(self.entry, counts=with_item(self.entry.counts, self.seat, count))

    def _aim_at_first_open(self) -> None:
        wrong = self.entry.impossible(self.game)
        open_seats = [seat for seat in self.asked if self.entry.counts[seat] is None or seat == wrong]
        self.aim(next(iter((*open_seats, *self.asked)), None))
