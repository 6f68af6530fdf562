"""Who won the round that is laid out, and by how much."""

from dataclasses import replace
from typing import NamedTuple

from tutor.cards.card import JOKER, Cards
from tutor.cards.meld import Meld
from tutor.play.our_table import answers
from tutor.play.our_table.layout import Layout
from tutor.play.remark import Remark, say
from tutor.rules.game import State, with_item
from tutor.rules.match import new_round
from tutor.words.language import _, ngettext
from tutor.words.seats import Names


class Showdown(NamedTuple):
    ender: int | None  # who went out, declared or knocked
    end: State


def showdowns(layout: Layout, names: Names) -> tuple[Showdown, ...] | Remark:
    """One for each player who can have ended the round, or why the cards do not tell."""
    if layout.game.has_table:
        return _gone_out(layout)
    hands, owner = whole_hands(layout)
    return (_knocked if layout.game.may_keep else _declared)(layout, hands, owner, names)


def whole_hands(layout: Layout) -> tuple[tuple[Cards, ...], int]:
    """Where melds stay in the hand, the rows are a player's too: the first's, unless the second is short."""
    hands = layout.hands
    owner = int(bool(layout.game.may_keep) and len(hands[1]) < len(hands[0]))
    return with_item(hands, owner, sum(layout.rows, hands[owner])), owner


def _state(layout: Layout, hands: tuple[Cards, ...]) -> State:
    return replace(new_round(layout.game, len(hands), round_=layout.round), hands=hands)


def _gone_out(layout: Layout) -> tuple[Showdown, ...] | Remark:
    out = [seat for seat, hand in enumerate(layout.hands) if not hand]
    if len(out) > 1:
        return Remark(lambda: _("Put in what each player has left. Only the one who went out has nothing."))
    ender = out[0] if out else None
    return (Showdown(ender, layout.game.showdown(_state(layout, layout.hands), ender)),)


def _declared(
    layout: Layout, hands: tuple[Cards, ...], owner: int, names: Names
) -> tuple[Showdown, ...] | Remark:
    game, state = layout.game, _state(layout, hands)
    if not any(hands):
        return Remark(lambda: _("Put in the cards of the player who says they have won."))
    whole = [seat for seat, hand in enumerate(hands) if hand and not game.why_no_win(hand)]
    sizes = answers.hand_sizes(layout, drawn=game.closing(JOKER) is None)
    if winners := [seat for seat in whole if len(hands[seat]) in sizes]:
        return tuple(Showdown(seat, game.showdown(state, seat)) for seat in winners)
    if whole:
        return _wrong_size(whole[0], len(hands[whole[0]]), sizes[0], names)
    nearest = min(filter(None, hands), key=lambda hand: len(game.arrange(hand).loose))
    refusal = game.why_no_win(nearest)
    assert refusal
    why = answers.refused(refusal, game)
    return replace(why, speech=lambda: say(_("Nobody has won yet."), why.speech()))


def _knocked(
    layout: Layout, hands: tuple[Cards, ...], owner: int, names: Names
) -> tuple[Showdown, ...] | Remark:
    game, (size, *_others) = layout.game, answers.hand_sizes(layout, drawn=False)
    if not all(hands):
        return Remark(lambda: _("Put in both hands, as they were when somebody knocked."))
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            return _wrong_size(seat, len(hand), size, names)
    shown = tuple(meld for row in layout.rows if isinstance(meld := layout.meld(row), Meld))
    state = _state(layout, hands)
    tries = [Showdown(seat, game.showdown(state, seat, shown * (seat == owner))) for seat in state.seats]
    deadwood = [game.counted(seat, each.end.hands[seat]).total for seat, each in enumerate(tries)]
    if legal := tuple(each for each, total in zip(tries, deadwood, strict=True) if total <= game.may_keep):
        return legal
    return Remark(
        lambda: _(
            "Nobody can knock yet. The deadwood counts {first} and {second}, and it must be {most} or less."
        ).format(first=deadwood[0], second=deadwood[1], most=game.may_keep)
    )


def _wrong_size(seat: int, count: int, size: int, names: Names) -> Remark:
    def speech() -> str:
        yours = ngettext("You have {count} card.", "You have {count} cards.", count)
        theirs = ngettext("{name} has {count} card.", "{name} has {count} cards.", count)
        return say(
            (yours if seat == names.you else theirs).format(name=names[seat], count=count),
            _("When the round ends, a hand has {size} cards.").format(size=size),
            _("Take away the card that was thrown.") if count == size + 1 else "",
        )

    return Remark(speech)
