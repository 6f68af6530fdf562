"""What each reason in gin claims, checked by plain brute force."""

from itertools import combinations

from tests.cards.gin_hands import brute_deadwood, brute_lay_offs, is_meld, points
from tutor.cards.card import pack, without
from tutor.coach.gin.reasons import GinWhy
from tutor.rules.game import Did, Event
from tutor.rules.moves import Add, Discard, Done, Draw, Knock, Pass, Take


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
        case GinWhy.PASS_NO_GAIN | GinWhy.DRAW_NO_BETTER_MELDS:
            no_better = facts.lowest_with(card) >= min(facts.now, facts.lowest + points([card]))
            return move in (Pass(), Draw()) and on_top and facts.makes_meld(card) and no_better
        case GinWhy.PASS_LITTLE_GAIN | GinWhy.DRAW_LITTLE_GAIN:
            return (
                move in (Pass(), Draw()) and on_top and 0 < facts.now - facts.lowest_with(card) == number < 5
            )
        case GinWhy.DRAW_BOTH_PASSED:
            return move == Draw() and on_top and [e.did for e in state.log[-2:]] == [Did.PASSED] * 2
        case GinWhy.DRAW_FOR_GIN:
            return move == Draw() and on_top and facts.lowest_with(card) and set(among) == facts.gin_cards()
        case GinWhy.DRAW_CLASH:
            needed = facts.makes_meld(card) and not facts.makes_meld(card, less=among[0])
            busy = brute_deadwood(without(facts.hand, among)) > facts.now - points(among)
            return move == Draw() and on_top and needed and busy and facts.lowest_with(card) >= facts.now
        case GinWhy.GIN:
            return knocks and number == 0
        case GinWhy.KNOCK_EARLY:
            return knocks and facts.turns < 3
        case GinWhy.KNOCK_LOW:
            return knocks and number <= 5
        case GinWhy.KNOCK_LOW_STOCK:
            return knocks and len(state.stock) <= 6
        case GinWhy.KNOCK_FOR_MATCH:
            return knocks and state.scores[state.actor] >= 90
        case GinWhy.KNOCK:
            return knocks and len(facts.gin_cards(less=card)) <= 1
        case GinWhy.WAIT_FOR_GIN:
            return throws and 5 < facts.lowest <= 10 and among and set(among) == facts.gin_cards(less=card)
        case GinWhy.THROW_HIGHEST:
            loose = state.game.arrange(facts.hand).loose
            return throws and facts.is_deadwood(card) and all(points([c]) <= points([card]) for c in loose)
        case GinWhy.THROW_FROM_PAIR:
            may_come = any(is_meld((card, *among, third)) for third in facts.live())
            return throws and facts.is_deadwood(card) and among[0] in facts.hand and may_come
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
        case GinWhy.MISSED_LOW_KNOCK:
            return isinstance(move, Discard) and number == facts.lowest <= 5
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

    def thirds(other, card=card):
        return {third for third in without(pack(), [card, other]) if is_meld((card, other, third))}

    def lone(card=card):
        return not any(thirds(other, card) for other in without(hand, [card]))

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
        case "throw-dearest":
            cheaper = all(points([other]) < reason.number for other in hand if other != card and lone(other))
            return lone() and reason.number == points([card]) and cheaper
        case "throw-costly" | "kept-costly":
            return lone() and reason.number == points([card])
        case "throw-safe":
            return (
                lone()
                and among[0].rank == card.rank
                and Event(Did.DISCARDED, 1 - facts.state.actor, among) in facts.state.log
            )
        case "draw-only-near" | "draw-unseen":
            return among[0] in hand and thirds(among[0]) and not facts.makes_meld(card)
        case "draw-hoping":
            return not facts.makes_meld(card) and facts.makes_meld(among[0]) and among[0] in facts.live()
        case "draw-no-gain":
            return not facts.makes_meld(card) if among else facts.lowest_with(card) >= facts.now
        case "throw-they-took":
            gone = not thirds(among[0]) & set(facts.live())
            return gone and among[1] in thirds(among[0]) and among[1] in facts.taken_by_other
        case "throw-hopeless":
            return thirds(among[0]) and not thirds(among[0]) & set(facts.live())
        case "throw-keep-near" | "throw-keep-better":
            may_come = any(is_meld((*among, third)) for third in facts.live())
            return facts.is_deadwood(card) and set(among) <= set(hand) - {card} and may_come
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
