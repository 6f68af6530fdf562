"""The engine's and the coach's answers about a layout. The one who asks sits in the first seat."""

from dataclasses import replace

from tutor.cards.card import Cards
from tutor.cards.meld import Kind, Meld, read_meld
from tutor.cards.refusal import Refusal
from tutor.coach import coach
from tutor.play.our_table.layout import Layout
from tutor.play.remark import SHORT, Remark, say
from tutor.play.scene import Mood
from tutor.rules.game import Game, Phase, State
from tutor.rules.match import new_round
from tutor.rules.moves import Declare, Take
from tutor.rules.outcome import Part, Sum, count
from tutor.rules.view import view_of
from tutor.words.coaching import sentence
from tutor.words.events import narrate
from tutor.words.games import words_for
from tutor.words.language import _, ngettext
from tutor.words.names import some
from tutor.words.refusals import explain
from tutor.words.seats import Names

# No sentence of a refusal about cards names a player.
_NOBODY = Names(())


def broken_row(layout: Layout) -> Remark | None:
    melds = (read_meld(row, layout.game.meld_rules) for row in layout.rows)
    return next((refused(meld, layout.game) for meld in melds if isinstance(meld, Refusal)), None)


def is_meld(layout: Layout) -> Remark:
    """Says whether the rows are melds, or the hand if there are no rows."""
    game, rows = layout.game, layout.rows or layout.hands[:1]
    if not rows[0]:
        return Remark(lambda: _("Lay out a row on the table first. Then I will look at it."))
    if broken := broken_row(layout):
        return broken
    if len(rows) > 1:
        return Remark(lambda: _("Yes, every row on the table is a meld."), Mood.HAPPY, lit=sum(rows, ()))
    meld = read_meld(rows[0], game.meld_rules)
    if isinstance(meld, Meld):
        return Remark(lambda: _why_meld(meld, game), Mood.HAPPY, lit=meld.cards)
    inside = sum((found.cards for found in game.arrange(rows[0]).melds), ())
    if not inside:
        return refused(meld, game)
    return Remark(lambda: _("The whole hand is not one meld. I have lit up the melds in it."), lit=inside)


def sums(layout: Layout) -> list[Sum]:
    """What each hand counts, and what the rows are worth as an opening."""
    game, hands = layout.game, (layout.own_hand, *layout.hands[1:])
    bare = replace(new_round(game, len(hands)), hands=hands, down=layout.down)
    if game.opening:
        opening = game.running_sum(bare, 0, layout.rows)
        racks = [count(Part.HAND, seat, hand, game.value) for seat, hand in enumerate(hands) if hand]
        return [opening, *racks] if opening and opening.terms else racks
    return [
        game.running_sum(bare, seat, ()) or count(Part.HAND, seat, hand, game.value)
        for seat, hand in enumerate(hands)
        if hand
    ]


def hand_sizes(layout: Layout, drawn: bool) -> list[int]:
    """What a hand may hold where nothing is laid down: first by these house rules, then by any others."""
    game = layout.game
    others = (type(game)({option.name: value}) for option in game.offered for value in option.values)
    return [each.hand_size(len(layout.hands), layout.round) + drawn for each in (game, *others)]


def miscounted(layout: Layout) -> Remark | None:
    """Says so if the first seat holds a number of cards that nobody could hold at this point of a turn."""
    count, sizes = len(layout.own_hand), hand_sizes(layout, layout.drawn)
    if layout.game.has_table or count in sizes:
        return None
    size = min(sizes, key=lambda size: abs(size - count))

    def speech() -> str:
        off = abs(size - count)
        if count < size:
            text = ngettext("A card is missing.", "{count} cards are missing.", off)
        else:
            text = ngettext("That is one card too many.", "That is {count} cards too many.", off)
        if layout.drawn:
            rule = _("After drawing, you have {size} cards.")
        else:
            rule = _("Before drawing, you have {size} cards.")
        how = _("Put in the card that you drew, or switch off “I have drawn”.") if layout.drawn else ""
        return say(text.format(count=off), rule.format(size=size), how if size - count == 1 else "")

    return Remark(speech)


def best_move(state: State, names: Names) -> Remark:
    advice = coach.advise(view_of(state))
    reason = advice.reason
    return Remark(lambda: sentence(reason, names), Mood.POINT, lit=reason.cards + reason.among)


def going_out(state: State, names: Names) -> Remark:
    """Says whether the first seat can go out. Before the draw, it assumes that the top discard is taken."""
    game = state.game
    start = game.play(state, Take()) if state.phase is Phase.DRAW else state
    end = _furthest(start) if isinstance(start, State) else None
    if isinstance(end, State) and _is_out(end):
        steps = end.events_since(state)

        def how() -> str:
            told = say(_("Yes!"), *(narrate(step, game, names) for step in steps))
            return told if len(told) <= SHORT else _("Yes! It takes several moves. Play on, and I will help.")

        return Remark(how, Mood.HAPPY, lit=sum((step.cards for step in steps), ()))
    if start is not state or end is None:
        return Remark(lambda: _("Not with the cards that we can see. It depends on what you draw."))
    if isinstance(end, Refusal):
        why = refused(end, game)
        return replace(why, speech=lambda: say(_("No."), why.speech()))
    return Remark(lambda: _why_still_in(state, end), Mood.OOPS, faults=end.hands[0])


def _furthest(state: State) -> State | Refusal:
    """The best way to show the hand, or why there is none; in other games, the end of the coach's turn."""
    game = state.game
    shows = [
        *filter(None, map(game.closing, state.hand)),
        *(m for m in game.answers(state) if m == Declare()),
    ]
    tries = [game.play(state, move) for move in shows]
    if legal := [after for after in tries if isinstance(after, State)]:
        return min(legal, key=lambda after: sum(map(game.value, after.hands[0])))
    if refusals := [refusal for refusal in tries if isinstance(refusal, Refusal)]:
        return min(refusals, key=lambda refusal: (refusal.number, len(refusal.cards)))
    return [after for _move, after in coach.auto(state)][-1]


def _is_out(end: State) -> bool:
    return not end.hands[0] or not end.game.has_table


def _why_still_in(state: State, end: State) -> str:
    if state.game.has_contracts and 0 not in end.down:
        return _("No. First you need {contract} to lay down.").format(
            contract=words_for(state.game).contract(state.round)
        )
    if state.game.opening and 0 not in end.down:
        return _("No. First you need an opening, and these tiles do not make one.")
    left: Cards = tuple(card for card in end.hands[0] if card in state.hand)
    return _("Not in this turn. After my best play, you would still have {cards}.").format(cards=some(left))


def refused(refusal: Refusal, game: Game) -> Remark:
    return Remark(lambda: explain(refusal, game, _NOBODY), Mood.OOPS, refusal.cards)


def _why_meld(meld: Meld, game: Game) -> str:
    if meld.kind is Kind.SET and game.tiles:
        text = _("Yes, this is a {kind}: the same number, in different colours.")
    elif meld.kind is Kind.SET:
        text = _("Yes, this is a {kind}: all the cards are of one rank.")
    elif game.tiles:
        text = _("Yes, this is a {kind}: the numbers are in a row, and all of one colour.")
    else:
        text = _("Yes, this is a {kind}: the cards are in a row, and all of one suit.")
    return text.format(kind=words_for(game).kind_name(meld.kind))
