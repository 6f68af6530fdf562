"""Fresh tasks for a skill. Cards are proposed by chance, and kept only if the rules or the coach agree."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from tutor.cards.arrange import all_melds
from tutor.cards.card import Cards
from tutor.cards.meld import Kind, Meld, extend, fitting, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.coach import coach
from tutor.coach.advice import Advice, Slip
from tutor.coach.discarding import is_lone
from tutor.coach.drills.dealer import Dealer
from tutor.coach.drills.skills import Skill
from tutor.coach.near_melds import partners
from tutor.coach.puzzles.puzzle import PuzzleId, make_puzzle
from tutor.coach.puzzles.tiles import ONE_MELD_APART
from tutor.rules import dealing
from tutor.rules.game import Game, Phase, State
from tutor.rules.match import new_round
from tutor.rules.moves import Buy, Declare, Discard, Draw, Lay, Move, Pass, Table, Take
from tutor.rules.view import view_of

_TRIES = 1000
_TRIES_FOR_A_FLAW = 200
_LONE_CARDS = 2
_LEAST_TO_CHOOSE_FROM = 7  # a meld, a pair and cards to spare
_BUYING_ROUNDS = 3
_CONTRACT_ROUNDS = 5  # later contracts take too many cards for a drill


@dataclass(frozen=True, slots=True)
class Task:
    """Either cards to look at and a hand to pick from, or a position with the coach's verdicts."""

    skill: Skill
    rows: tuple[Cards, ...] = ()
    hand: Cards = ()
    state: State | None = None
    advice: Advice | None = None
    right: tuple[Move, ...] = ()
    wrong: tuple[tuple[Move, Slip], ...] = ()


def make_task(skill: Skill, game: Game, chance: random.Random, mistakes: Collection[str] = ()) -> Task:
    """A random task for `skill`. A near miss has one of the flaws in `mistakes`, if the game can have it."""
    # Tossed before the tries, or the answer that is easier to deal would nearly always be the right one.
    yes = chance.random() < 0.5
    if skill is Skill.NEAR_MISS:
        return _near_miss(Dealer(game, chance), chance.random() < 0.4, mistakes)
    tries = (_MAKERS[skill](Dealer(game, chance), yes) for _ in range(_TRIES))
    task = next(filter(None, tries), None)
    assert task, f"{game} has no task for {skill}"
    return task


def _near_miss(dealer: Dealer, is_meld: bool, mistakes: Collection[str]) -> Task:
    if is_meld:
        return Task(Skill.NEAR_MISS, (dealer.meld(longer=dealer.chance.randrange(2)).cards,))
    flawed: dict[Code, Cards] = {}
    for _ in range(_TRIES_FOR_A_FLAW):
        cards = dealer.nearly_a_meld()
        if isinstance(flaw := read_meld(cards, dealer.game.meld_rules), Refusal):
            flawed.setdefault(flaw.code, cards)
    code = dealer.chance.choice([code for code in flawed if code in mistakes] or list(flawed))
    return Task(Skill.NEAR_MISS, (flawed[code],))


def _spot(skill: Skill, kind: Kind) -> Callable[[Dealer, bool], Task | None]:
    def make(dealer: Dealer, longer: bool) -> Task | None:
        cards = dealer.meld(kind).cards
        decoys = dealer.take(tuple(dealer.beside(card) for card in cards[: 1 + longer]))
        hand = dealer.filled(cards + decoys, len(cards) + 4)
        only_this_kind = all(meld.kind is kind for meld in all_melds(hand, dealer.game.meld_rules))
        return Task(skill, hand=hand) if only_this_kind else None

    return make


def _on_a_table(dealer: Dealer, fits: bool) -> tuple[tuple[Meld, ...], Cards] | None:
    """Two melds, and a hand with no meld of its own: near misses, and one that fits if `fits`."""
    rules, table = dealer.game.meld_rules, (dealer.meld(Kind.RUN), dealer.meld(Kind.SET))
    wanted = dealer.mixed(sum((fitting(meld, rules) for meld in table), ()))
    decoys = tuple(dealer.beside(card) for card in wanted[:2])
    hand = dealer.filled(dealer.take(wanted[:fits] + decoys), 5)
    fitting_cards = sum(any(isinstance(extend(m, card, rules), Meld) for m in table) for card in hand)
    return (table, hand) if fitting_cards == fits and not all_melds(hand, rules) else None


def _add(dealer: Dealer, _yes: bool) -> Task | None:
    if not (dealt := _on_a_table(dealer, fits=True)):
        return None
    table, hand = dealt
    if dealer.game.has_table:
        return Task(Skill.ADD, state=dealer.position(hand, Phase.PLAY, table))
    return Task(Skill.ADD, tuple(meld.cards for meld in table), hand)


def _choose_draw(dealer: Dealer, helps: bool) -> Task | None:
    if not dealer.game.has_discards:
        return _play_or_draw(dealer, helps)
    meld = dealer.mixed(dealer.meld().cards)
    hand = dealer.filled(meld[1:], dealer.hand_size)
    state = dealer.position(hand, Phase.DRAW, top=meld[:1] if helps else ())
    task = _judged(Skill.CHOOSE_DRAW, state, (Draw(), Take()))
    return task if task.right == ((Take(),) if helps else (Draw(),)) else None


def _play_or_draw(dealer: Dealer, can_play: bool) -> Task | None:
    if not (dealt := _on_a_table(dealer, can_play)):
        return None
    state = dealer.position(dealt[1], Phase.PLAY, dealt[0])
    advice = coach.simplest(view_of(state))
    return (
        Task(Skill.CHOOSE_DRAW, state=state, advice=advice) if (advice.move != Draw()) is can_play else None
    )


def _choose_discard(dealer: Dealer, _yes: bool) -> Task | None:
    size = max(dealer.hand_size + 1, _LEAST_TO_CHOOSE_FROM)
    hand = dealer.filled(dealer.meld().cards + dealer.meld().cards[:2], size)
    state = dealer.position(hand, Phase.PLAY)
    if len(dealer.game.arrange(hand).melds) > 1:  # it might end the round
        return None
    # Asking the coach about every card is slow, so only a hand with a few clear answers gets that far.
    view = view_of(state)
    if not 0 < sum(is_lone(view, card) for card in hand) <= _LONE_CARDS:
        return None
    task = _judged(Skill.CHOOSE_DISCARD, state, tuple(map(Discard, dict.fromkeys(hand))))
    return task if 0 < len(task.right) <= len(task.wrong) else None


def _judged(skill: Skill, state: State, moves: tuple[Move, ...]) -> Task:
    view = view_of(state)
    slips = {move: coach.slip(view, move) for move in moves}
    right = tuple(move for move, slip in slips.items() if not slip)
    wrong = tuple((move, slip) for move, slip in slips.items() if slip)
    return Task(skill, state=state, advice=coach.advise(view), right=right, wrong=wrong)


def _count_points(dealer: Dealer, more: bool) -> Task:
    return Task(Skill.COUNT_POINTS, (dealer.any_cards(3 + more),))


def _deadwood(dealer: Dealer, more: bool) -> Task | None:
    hand = dealer.filled(dealer.meld().cards + dealer.meld(longer=not more).cards, dealer.hand_size)
    return Task(Skill.DEADWOOD, hand=hand) if len(dealer.game.arrange(hand).loose) > 1 else None


def _deal(dealer: Dealer, more: bool) -> Task:
    """The end of a deal, where it can go wrong in every way."""
    game = dealer.game
    players = min(dealer.players + more, game.players[-1])
    state = replace(new_round(game, players, dealer.chance.randrange(1_000_000)), dealer=0, turn=0)
    for _ in range(players * (game.hand_size(players, 1) - 1) - dealer.chance.randrange(players)):
        after = game.play(state, dealing.next_move(state))
        assert isinstance(after, State)
        state = after
    return Task(Skill.DEAL, state=state)


def _turn(dealer: Dealer, _yes: bool) -> Task | None:
    hand = dealer.any_cards(dealer.hand_size)
    plain = not all_melds(hand, dealer.game.meld_rules)
    return Task(Skill.TURN, state=dealer.position(hand, Phase.DRAW)) if plain else None


def _declare(dealer: Dealer, _yes: bool) -> Task | None:
    hand = dealer.filled(dealer.meld().cards + dealer.meld(longer=1).cards, dealer.hand_size + 1)
    return _coached(Skill.DECLARE, dealer.position(hand, Phase.PLAY), Declare)


def _contract(dealer: Dealer, _yes: bool) -> Task | None:
    round_ = dealer.chance.randint(1, min(_CONTRACT_ROUNDS, dealer.game.last_round or _CONTRACT_ROUNDS))
    kinds = dealer.game.contract(round_)
    hand = dealer.filled(sum((dealer.meld(kind).cards for kind in kinds), ()), dealer.hand_size + 2)
    return _coached(Skill.CONTRACT, dealer.position(hand, Phase.PLAY, round_=round_), Lay)


def _opening(dealer: Dealer, longer: bool) -> Task | None:
    hand = dealer.filled(dealer.meld().cards + dealer.meld(longer=longer).cards, 10)
    return _coached(Skill.OPENING, dealer.position(hand, Phase.PLAY), Table)


def _buy(dealer: Dealer, helps: bool) -> Task | None:
    """The last seat has drawn, so the first is asked about the second's discard."""
    game, round_ = dealer.game, dealer.chance.randint(1, _BUYING_ROUNDS)
    meld = dealer.mixed(dealer.meld(dealer.chance.choice(game.contract(round_))).cards)
    hand = tuple(sorted(dealer.filled(meld[1:], dealer.hand_size)))
    state = dealer.position(hand, Phase.DRAW, top=meld[:1] if helps else (), round_=round_)
    if not helps and partners(state.discard[0], hand, game.meld_rules):
        return None  # it might be worth buying to a child with another plan
    asked = game.play(replace(state, turn=dealer.players - 1, discarder=1), Draw())
    assert isinstance(asked, State)
    task = _judged(Skill.BUY, asked, (Buy(), Pass()))
    return task if task.right == ((Buy(),) if helps else (Pass(),)) else None


def _rearrange(dealer: Dealer, _yes: bool) -> Task:
    """A puzzle of the level where just one meld must be taken apart."""
    puzzle = make_puzzle(PuzzleId(dealer.game.name, ONE_MELD_APART, dealer.chance.getrandbits(32)))
    return Task(Skill.REARRANGE, state=puzzle.state, right=puzzle.solution)


def _coached(skill: Skill, state: State, kind: type) -> Task | None:
    advice = coach.simplest(view_of(state))
    return Task(skill, state=state, advice=advice) if isinstance(advice.move, kind) else None


_MAKERS: dict[Skill, Callable[[Dealer, bool], Task | None]] = {
    Skill.SPOT_SET: _spot(Skill.SPOT_SET, Kind.SET),
    Skill.SPOT_RUN: _spot(Skill.SPOT_RUN, Kind.RUN),
    Skill.ADD: _add,
    Skill.CHOOSE_DRAW: _choose_draw,
    Skill.CHOOSE_DISCARD: _choose_discard,
    Skill.COUNT_POINTS: _count_points,
    Skill.DEAL: _deal,
    Skill.TURN: _turn,
    Skill.DECLARE: _declare,
    Skill.DEADWOOD: _deadwood,
    Skill.CONTRACT: _contract,
    Skill.OPENING: _opening,
    Skill.BUY: _buy,
    Skill.REARRANGE: _rearrange,
}
