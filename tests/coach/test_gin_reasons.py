"""Every reason in seeded rounds of gin is checked against the position by plain brute force."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations

from tests.cards.gin_hands import brute_deadwood, brute_lay_offs, is_meld, points
from tutor.cards.card import pack, without
from tutor.coach.advice import Strength
from tutor.coach.gin.reasons import GinReason, GinWhy
from tutor.coach.gin.strategy import STRATEGY
from tutor.rules.game import Did, Phase, State
from tutor.rules.gin import Gin
from tutor.rules.match import dealt, new_round
from tutor.rules.moves import Add, Discard, Done, Draw, Knock, Pass, Take
from tutor.rules.position import read_position
from tutor.rules.view import view_of
from tutor.words.coaching import nudge, sentence
from tutor.words.seats import Names

NAMES = Names(("Ida", "Mikkel"))


@cache
def positions():
    """Whole rounds, and some with small hands, a short stock or a high score."""
    found = []
    for seed in range(48):
        state = dealt(new_round(Gin({"first-card": "ordinary" if seed % 4 == 0 else "offered"}), 2, seed))
        size = (10, 10, 10, 7, 4, 3)[seed % 6]
        state = replace(
            state,
            hands=tuple(hand[:size] for hand in state.hands),
            stock=state.stock[: 7 if seed % 5 == 0 else None],
            scores=(95, 95) if seed % 7 == 0 else (0, 0),
        )
        while not state.over:
            found.append(state)
            move = STRATEGY.choose(view_of(state), Strength(1 + (seed // 6 + state.actor) % 3), seed)
            state = state.game.play(state, move)
    return (*rare_positions(), *found)


def rare_positions():
    def written(hand, other="2D", **more):
        return read_position({"game": "gin", "hands": [hand, other], **more})

    for other in ("4H 5H KD", "7C 8C 9C 9D 9H"):
        knocking = written("6H 7H 8H AS KS", other, phase="play")
        yield knocking.game.play(knocking, Knock(knocking.hand[-1]))
    yield written("JC QC KC KD KH QS 3D 4D", phase="play")
    yield written("KD 2S", discard="7H", rest="out")
    yield written("4C 5C 6C KS", phase="play", taken="KS")
    yield written("4C 5C 6C 2S KS", phase="play", stock="8S 7S", rest="out")
    yield replace(written("10C JC QC 10D 8H 6S", discard="10H"), phase=Phase.OFFER)


@cache
def advised():
    return [(state, STRATEGY.advise(view_of(state))) for state in positions()]


@cache
def slips():
    chance, found = random.Random(1), []
    for state in positions():
        moves = list(state.game.legal_moves(state))
        for move in moves if len(moves) < 10 else chance.sample(moves, chance.random() < 0.5):
            if slip := STRATEGY.slip(view_of(state), move):
                found.append((state, move, slip))
    return found


class Facts:
    """What is so in a position, worked out without the coach."""

    def __init__(self, state):
        self.state, self.hand = state, state.hand
        self.now = brute_deadwood(self.hand)
        self.rows = tuple(meld.cards for meld in state.table)
        self.turns = sum(e.did is Did.DISCARDED and e.seat == state.actor for e in state.log)
        self.left = {c: brute_deadwood(without(self.hand, [c])) for c in self.hand if c != state.taken}
        self.lowest = min(self.left.values())
        self.taken_by_other = [e.cards[0] for e in state.log if e.did is Did.TOOK and e.seat != state.actor]

    def live(self):
        held = [card for card in self.taken_by_other if card not in self.state.discard]
        return without(pack(), (*self.hand, *self.state.discard, *held))

    def lowest_with(self, card, less=None):
        hand = without(self.hand, [less])
        return min(brute_deadwood((*without(hand, [spare]), card)) for spare in hand)

    def gin_cards(self, less=None):
        return {card for card in self.live() if self.makes_meld(card) and not self.lowest_with(card, less)}

    def makes_meld(self, card, less=None):
        return any(is_meld((*two, card)) for two in combinations(without(self.hand, [card, less]), 2))

    def fits_table(self, card):
        return any(is_meld((*row, card)) for row in self.rows)

    def is_deadwood(self, card):
        return self.left[card] == self.now - points([card])


def is_true(reason, move, facts):
    state, number, among = facts.state, reason.number, reason.among
    card = reason.cards[0] if reason.cards else None
    on_top = reason.cards == state.discard[:1]
    knocks = move == Knock(card) and number == facts.left[card] == facts.lowest <= 10
    throws = move == Discard(card) and number == facts.left[card]
    lays_off = isinstance(move, Add) and move.card == card and facts.rows[move.meld] == among
    match reason.why:
        case GinWhy.TAKE_TO_KNOCK:
            return move == Take() and on_top and facts.lowest_with(card) == number <= 10
        case GinWhy.TAKE_NO_STOCK:
            return move == Take() and on_top and not state.stock
        case GinWhy.PASS_NO_MELD:
            return move == Pass() and on_top and not facts.makes_meld(card)
        case GinWhy.PASS_NO_GAIN:
            no_better = (
                brute_deadwood((*facts.hand, card)) > facts.now or facts.lowest_with(card) >= facts.now
            )
            return move == Pass() and on_top and facts.makes_meld(card) and no_better
        case GinWhy.DRAW_BOTH_PASSED:
            return move == Draw() and on_top and [e.did for e in state.log[-2:]] == [Did.PASSED] * 2
        case GinWhy.DRAW_FOR_GIN:
            return move == Draw() and on_top and facts.lowest_with(card) and set(among) == facts.gin_cards()
        case GinWhy.DRAW_CLASH:
            needed = facts.makes_meld(card) and not facts.makes_meld(card, less=among[0])
            return move == Draw() and on_top and needed and facts.makes_meld(among[0])
        case GinWhy.GIN:
            return knocks and number == 0
        case GinWhy.KNOCK_EARLY:
            return knocks and facts.turns < 3
        case GinWhy.KNOCK_LOW_STOCK:
            return knocks and len(state.stock) <= 6
        case GinWhy.KNOCK_FOR_MATCH:
            return knocks and state.scores[state.actor] >= 90
        case GinWhy.KNOCK:
            return knocks and not facts.gin_cards(less=card)
        case GinWhy.WAIT_FOR_GIN:
            return throws and 0 < facts.lowest <= 10 and among and set(among) == facts.gin_cards(less=card)
        case GinWhy.THROW_HIGHEST:
            loose = state.game.arrange(facts.hand).loose
            return throws and facts.is_deadwood(card) and all(points([c]) <= points([card]) for c in loose)
        case GinWhy.THROW_NEARLY_THERE:
            return throws and facts.is_deadwood(card) and 10 < number <= 15
        case GinWhy.THROW_FOR_OTHER_MELD:
            kept = is_meld(among) and brute_deadwood(without(facts.hand, (card, *among))) == number
            return throws and kept and card not in among and facts.makes_meld(card)
        case GinWhy.THROW_FROM_MELD:
            return throws and not any(map(facts.is_deadwood, facts.left))
        case GinWhy.LAY_OFF:
            return lays_off and is_meld((*among, card)) and facts.now - facts.left[card] == number
        case GinWhy.LAY_OFF_TO_OPEN:
            opens = is_meld((*among, *reason.cards)) and not is_meld((*among, reason.cards[1]))
            return lays_off and opens and reason.cards[1] in facts.hand
        case GinWhy.LAY_OFF_FROM_MELD:
            return (
                lays_off and not facts.is_deadwood(card) and brute_lay_offs(facts.hand, facts.rows) == number
            )
        case GinWhy.DONE_NOTHING_FITS:
            return move == Done() and number == facts.now and not any(map(facts.fits_table, facts.hand))
        case GinWhy.DONE_KEEP_MELD:
            return move == Done() and facts.fits_table(card) and not facts.is_deadwood(card)
        case GinWhy.MISSED_GIN:
            return facts.lowest == 0 and (isinstance(move, Discard) or facts.left[move.card])
        case GinWhy.MISSED_KNOCK:
            return isinstance(move, Discard) and number == facts.lowest <= 10 and facts.turns < 3
        case GinWhy.MISSED_LAST_KNOCK:
            return facts.lowest <= 10 and state.game.play(state, move).outcome.winners == ()
        case GinWhy.MISSED_LAY_OFF:
            return facts.fits_table(card) and facts.now - brute_lay_offs(facts.hand, facts.rows) == number > 0
        case GinWhy.LAY_OFF_COSTS:
            after = Facts(state.game.play(state, move))
            return (
                brute_lay_offs(after.hand, after.rows) - brute_lay_offs(facts.hand, facts.rows) == number > 0
            )
    return is_true_of_any_card_game(reason, move, facts)


def is_true_of_any_card_game(reason, move, facts):
    card, among, hand = reason.cards[0], reason.among, facts.hand

    def thirds(other):
        return {third for third in without(pack(), [card, other]) if is_meld((card, other, third))}

    def lone():
        return not any(map(thirds, without(hand, [card])))

    match reason.why.value:
        case "take-to-win" | "missed-winning-card":
            return not facts.lowest_with(card)
        case "take-for-set" | "take-for-run":
            is_set = among[0].rank == among[1].rank
            return is_meld(among) and without(among, hand) == (card,) and is_set == ("set" in reason.why)
        case "missed-discard":
            return facts.lowest_with(card) < facts.now
        case "draw-no-fit" | "took-useless" | "throw-lone":
            return lone()
        case "throw-costly" | "throw-dearest" | "kept-costly":
            return lone() and reason.number == points([card])
        case "throw-safe":
            return lone() and among[0].rank == card.rank and among[0] in (*facts.state.discard, *hand)
        case "draw-only-near":
            return among[0] in hand and thirds(among[0]) and not facts.makes_meld(card)
        case "draw-hoping":
            return not facts.makes_meld(card) and facts.makes_meld(among[0]) and among[0] in facts.live()
        case "draw-no-gain":
            return brute_deadwood((*hand, card)) > facts.now or facts.lowest_with(card) >= facts.now
        case "throw-hopeless":
            return thirds(among[0]) and not thirds(among[0]) & set(facts.live())
        case "throw-keep-near":
            return facts.is_deadwood(card) and set(among) <= set(hand) - {card}
        case "throw-spare" | "throw-extra":
            return facts.left[card] <= facts.now
        case "throw-only":
            return list(facts.left) == [card]
        case "throw-not-to-feed" | "fed-next":
            return among[-1] in facts.taken_by_other and among[-1] not in facts.state.discard
        case "broke-meld":
            return is_meld(among) and card in among and facts.left[card] > facts.now
        case "broke-near":
            return among[0] in hand and thirds(among[0])
    raise AssertionError(f"{reason.why} is not checked")


def test_advice_is_legal_true_and_no_slip():
    for state, advice in advised():
        assert isinstance(state.game.play(state, advice.move), State), advice
        assert is_true(advice.reason, advice.move, Facts(state)), (state.hand, advice)
    for state, advice in advised()[::5]:
        assert STRATEGY.slip(view_of(state), advice.move) is None


def test_slips_are_true():
    for state, move, slip in slips():
        assert is_true(slip.reason, move, Facts(state)), (state.hand, move, slip)


def test_the_rounds_give_every_reason_that_gin_has():
    given = {advice.reason.why for _, advice in advised()} | {slip.reason.why for _, _, slip in slips()}
    assert set(GinWhy) - given == set()


def test_the_coach_never_misses_gin_an_early_knock_or_a_lay_off():
    for state, advice in advised():
        facts = Facts(state)
        if state.phase is Phase.PLAY and facts.lowest <= (10 if facts.turns < 3 else 0):
            assert isinstance(advice.move, Knock)
        if advice.move == Done():
            assert facts.now == brute_lay_offs(facts.hand, facts.rows)


def test_a_knock_is_a_slip_only_when_it_passes_up_gin():
    assert {slip.reason.why for _, move, slip in slips() if isinstance(move, Knock)} <= {GinWhy.MISSED_GIN}


def test_sentences_are_short_and_nudges_name_no_card(lang):
    reasons = [advice.reason for _, advice in advised()]
    for reason in {*reasons, *(slip.reason for _, _, slip in slips())}:
        if isinstance(reason, GinReason):
            said = sentence(reason, NAMES)
            assert len(said) < 110 and len(re.findall(r"[.!?]", said)) <= 2 and "  " not in said, said
    for reason in set(reasons):
        if isinstance(reason, GinReason):
            assert nudge(reason, NAMES).endswith("?") and "[" not in nudge(reason, NAMES)
