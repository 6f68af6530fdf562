"""What the guide says to a legal move that ends the turn, or needs luck, and does not win."""

from typing import NamedTuple

from tutor.cards.card import Cards, without
from tutor.coach.puzzles.puzzle import winning_line
from tutor.lessons.goals.goal import saying
from tutor.lessons.signs import Sign
from tutor.play import move_signs
from tutor.play.remark import Remark
from tutor.play.scene import Area, Mood
from tutor.rules.game import State
from tutor.rules.moves import Discard, Draw, Move, Table, cards_of
from tutor.words.language import N_


class Verdict(NamedTuple):
    remark: Remark
    is_a_miss: bool = True
    starts_over: bool = False


def no_win(state: State, move: Move, after: State, is_easy: bool) -> Verdict:
    """`move` leads from `state` to `after`, and is taken back. In an easy puzzle she gives more away."""
    game, held = state.game, after.hands[state.turn]

    def oops(words: str, cards: Cards) -> Remark:
        signs = move_signs.of_wrong_move(move, state, ())
        return Remark(saying(words, cards=cards), Mood.OOPS, cards, signs=signs)

    if move == Draw() and not game.has_discards:
        return Verdict(
            oops(N_("If you draw, your turn is over. You can win without drawing!"), ()), is_a_miss=False
        )
    if move == Draw():
        top = state.discard[:1]
        words = saying(N_("You need no luck here. Can you use {cards} from the discard pile?"), cards=top)
        piles, signs = frozenset({Area.DISCARD}), (Sign.DRAW, Sign.NO, Sign.TAKE)
        return Verdict(Remark(words, Mood.OOPS, (), top, piles, signs=signs, stock_at_fault=True), False)
    if isinstance(move, Table):
        return Verdict(oops(N_("Then you still hold {cards}. You can get rid of everything!"), held))
    if game.has_table and winning_line(state):
        words_ = N_("Wait! Discarding {cards} would end your turn.")
        return Verdict(oops(words_, without(state.hand, held)))
    if game.has_table:
        again = oops(
            N_("That way you are left with {cards}. Here are your cards again: try another way."), held
        )
        return Verdict(again, starts_over=True)
    if not isinstance(move, Discard):  # a knock, whose melds have left the hand
        return Verdict(oops(N_("With {cards} as deadwood you would be undercut. Only gin wins here!"), held))
    if is_easy and (line := winning_line(state)):
        melds = game.arrange(without(state.hand, cards_of(line[-1]))).melds
        others = without(next(meld.cards for meld in melds if move.card in meld.cards), (move.card,))
        words = saying(N_("Keep {card}! It goes with {others}."), card=(move.card,), others=others)
        return Verdict(Remark(words, Mood.OOPS, (move.card,), signs=(move.card, Sign.NO)))
    loose = game.arrange(held).loose
    return Verdict(oops(N_("Then you still have {cards} left over. Try throwing another card."), loose))
