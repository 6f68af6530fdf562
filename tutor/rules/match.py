"""Rounds one after another: a new deal, the next dealer, and who wins the match."""

from dataclasses import replace

from tutor.cards.card import Cards, shuffled, without
from tutor.rules import dealing
from tutor.rules.game import Game, Length, Phase, State, rounds_won


def new_round(game: Game, players: int, seed: int = 0, round_: int = 1, top: Cards = ()) -> State:
    """A shuffled deck under the cards of `top`, with the last seat about to deal."""
    stock = top + shuffled(without(game.deck(players), top), f"{seed}/{round_}")
    zeros = (0,) * players
    last = players - 1
    return State(
        game, ((),) * players, stock, (), (), Phase.DEAL, last, last, zeros, zeros, zeros, seed, round_
    )


def dealt(state: State) -> State:
    """The state when the deal is finished."""
    while state.phase is Phase.DEAL:
        after = dealing.play(state, dealing.next_move(state))
        assert isinstance(after, State)
        state = after
    return state


def next_round(state: State) -> State:
    """The round after this finished one, not yet dealt. The deal has passed left."""
    assert state.outcome
    dealer = state.after(state.dealer)
    fresh = new_round(state.game, len(state.hands), state.seed, state.round + 1)
    scores, won = state.outcome.totals, rounds_won(state)
    return replace(fresh, dealer=dealer, turn=dealer, scores=scores, won=won, length=state.length)


def match_winners(state: State, length: Length) -> tuple[int, ...]:
    """Who has won the match, which a tie shares. Empty while it goes on."""
    if not state.over:
        return ()
    standings = state.game.standings(state)
    if not (0 < length.rounds <= state.round or 0 < length.target <= max(standings)):
        return ()
    best = min(standings) if state.game.lowest_wins else max(standings)
    return tuple(seat for seat, standing in enumerate(standings) if standing == best)
