"""The hints for any position, in order: a question, the cards lit, then the move with its reason."""

from collections.abc import Callable
from dataclasses import replace

from tutor.cards.tile_steps import Action, Rows, small_steps
from tutor.coach import coach
from tutor.coach.advice import Advice
from tutor.play import move_signs
from tutor.play.declaring import as_gesture
from tutor.play.remark import Remark, say
from tutor.play.scene import Area, Mood
from tutor.rules.moves import Buy, Discard, Draw, Move, Pass, Table, Take, cards_of
from tutor.rules.view import View
from tutor.words.coaching import nudge, sentence
from tutor.words.language import _
from tutor.words.seats import Names

_PILES: dict[Move, Area] = {Draw(): Area.STOCK, Take(): Area.DISCARD, Buy(): Area.DISCARD}


def hints_for(view: View, names: Callable[[], Names]) -> list[Remark]:
    """The hints that lead to the simplest good move. If there is a better move, a last hint shows it."""
    simplest, best = coach.simplest(view), coach.advise(view)
    reason = simplest.reason
    can_do_better = len(cards_of(best.move)) > len(cards_of(simplest.move))

    def shown(advice: Advice, speech: Callable[[], str], arrow: Move | None) -> Remark:
        piles = frozenset([_PILES[advice.move]] if advice.move in _PILES else [])
        lit = advice.reason.cards + advice.reason.among
        signs = move_signs.of_move(advice.move, view.seen)
        return Remark(speech, Mood.POINT, lit=lit, lit_areas=piles, arrow=as_gesture(arrow), signs=signs)

    def more() -> str:
        return _offer_more() if can_do_better else ""

    hints = [Remark(lambda: nudge(reason, names()), Mood.POINT)]
    lit = shown(simplest, lambda: _("Look at what is lit up."), None)
    # With no reason said yet, a child takes whatever is lit for the card to move.
    if isinstance(simplest.move, Draw | Pass):
        lit = replace(lit, lit=())
    elif isinstance(simplest.move, Discard):
        lit = replace(
            lit, lit=(simplest.move.card,), speech=lambda: _("Do you need the card that is lit up?")
        )
    if lit.lit or lit.lit_areas:
        hints.append(lit)
    hints.append(shown(simplest, lambda: say(sentence(reason, names()), more()), simplest.move))
    if can_do_better:
        hints.append(shown(best, lambda: sentence(best.reason, names()), best.move))
    return hints


def hints_from(view: View, rows: Rows, names: Callable[[], Names]) -> list[Remark]:
    """The hints for a table that has been begun. If it cannot be finished, they start from the old table."""
    ways = coach.finishing(view, rows)
    if not ways:
        afresh = coach.simplest(view)
        wins = len(afresh.reason.cards) == len(view.hand) and afresh.move != Draw()

        def speech() -> str:
            return say("" if wins else _("I see no way to finish this."), sentence(afresh.reason, names()))

        return [Remark(speech, Mood.POINT, arrow=afresh.move)]

    def shown(way: Advice) -> Remark:
        def speech() -> str:
            return say(sentence(way.reason, names()), "" if way is ways[-1] else _offer_more())

        return Remark(speech, Mood.POINT, arrow=way.move, arrow_goes_on=True)

    return [Remark(lambda: nudge(ways[0].reason, names()), Mood.POINT), *map(shown, ways)]


def going_on(hint: Remark, before: Rows, rows: Rows) -> Remark | None:
    """`hint` again, if the child has followed its arrow from `before` to `rows` and has steps left."""
    if not isinstance(hint.arrow, Table):
        return None
    left = small_steps(rows, hint.arrow.melds)
    if not 0 < len(left) < len(small_steps(before, hint.arrow.melds)) or left[0].action is Action.BACK:
        return None
    return Remark(lambda: _("You are on the right track."), Mood.POINT, arrow=hint.arrow, arrow_goes_on=True)


def _offer_more() -> str:
    return _("Press Hint again for an even better move.")
