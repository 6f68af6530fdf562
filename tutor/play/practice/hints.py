"""The hints for any position, in order: a question, the cards lit, then the move with its reason."""

from collections.abc import Callable
from dataclasses import replace

from tutor.coach import coach
from tutor.coach.advice import Advice
from tutor.play import move_signs
from tutor.play.declaring import as_gesture
from tutor.play.remark import Remark, say
from tutor.play.scene import Area, Mood
from tutor.rules.moves import Buy, Discard, Draw, Move, Pass, Take, cards_of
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
        return _("Press Hint again for an even better move.") if can_do_better else ""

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
