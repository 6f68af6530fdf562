"""What happened at the table, what is to be done now, and how the round ended."""

from tutor.rules import dealing
from tutor.rules.game import Did, Event, Game, Phase, State
from tutor.rules.moves import DealTo
from tutor.rules.outcome import Ending
from tutor.words.games import words_for
from tutor.words.language import N_, _
from tutor.words.markup import chips
from tutor.words.names import listed, some
from tutor.words.seats import Names
from tutor.words.sums import sum_intro, sum_text

__all__ = ["sum_intro", "sum_text"]

# Each pair is for "you", and for anybody else.
_DID = {
    Did.TURNED_UP: (N_("You turn up {cards}."), N_("{name} turns up {cards}.")),
    Did.DREW: (N_("You draw from the stock."), N_("{name} draws from the stock.")),
    Did.TOOK: (N_("You take {cards}."), N_("{name} takes {cards}.")),
    Did.LAID: (N_("You lay down {cards}."), N_("{name} lays down {cards}.")),
    Did.ADDED: (N_("You add {cards} to a meld."), N_("{name} adds {cards} to a meld.")),
    Did.SWAPPED: (N_("You swap {cards} for a joker."), N_("{name} swaps {cards} for a joker.")),
    Did.DISCARDED: (N_("You discard {cards}."), N_("{name} discards {cards}.")),
    Did.DECLARED: (N_("You discard {cards} and declare!"), N_("{name} discards {cards} and declares!")),
    Did.KNOCKED: (N_("You discard {cards} and knock!"), N_("{name} discards {cards} and knocks!")),
    Did.BOUGHT: (
        N_("You buy {cards} and get a penalty card."),
        N_("{name} buys {cards} and gets a penalty card."),
    ),
    Did.PASSED: (N_("You pass."), N_("{name} passes.")),
    Did.PLAYED_TILES: (N_("You play {cards}."), N_("{name} plays {cards}.")),
}
_WON = {
    Ending.DECLARED: (
        N_("All your cards fit together. You win the round!"),
        N_("All the cards fit together. {name} wins the round!"),
    ),
    Ending.WENT_OUT: (N_("You go out and win the round!"), N_("{name} goes out and wins the round!")),
    Ending.KNOCK: (
        N_("You knocked and have the least deadwood. You win the round!"),
        N_("{name} knocked and has the least deadwood. {name} wins the round!"),
    ),
    Ending.GIN: (
        N_("Gin! You have no deadwood, and win the round."),
        N_("Gin! {name} has no deadwood, and wins the round."),
    ),
    Ending.UNDERCUT: (
        N_("Undercut! You have no more deadwood than the one who knocked, so you win the round."),
        N_("Undercut! {name} has no more deadwood than the one who knocked, and wins the round."),
    ),
    Ending.ALL_PASSED: (
        N_("Everybody passed. Your rack counts least, so you win the round!"),
        N_("Everybody passed. {name}’s rack counts least, so {name} wins the round!"),
    ),
}


def narrate(event: Event, game: Game, names: Names) -> str:
    if event.did is Did.REFILLED:
        return words_for(game).refilled()
    if event.did is Did.DREW and game.tiles:
        pair = N_("You draw a tile."), N_("{name} draws a tile.")
    elif event.in_contract:
        pair = N_("You lay down the contract."), N_("{name} lays down the contract.")
    elif event.did is Did.DECLARED and not event.cards:
        pair = N_("You declare!"), N_("{name} declares!")
    else:
        pair = _DID[event.did]
    cards = some(event.cards) if event.did is Did.PLAYED_TILES else chips(event.cards)
    return _for(event.seat, names, pair).format(name=names[event.seat], cards=cards)


def prompt(state: State, names: Names) -> str:
    """What the seat that is to act should do now."""
    if state.over:
        return ending(state, names)
    if state.phase is Phase.PLAY and state.actor == names.you:
        return words_for(state.game).play_prompt(state)
    text = _for(state.actor, names, _to_do(state))
    return text.format(name=names[state.actor], card=chips(state.discard[:1]))


def ending(state: State, names: Names) -> str:
    """Who won a round that is over, and how."""
    assert state.outcome
    winners = state.outcome.winners
    if not winners:
        return words_for(state.game).no_winner(state)
    if len(winners) == 1:
        return _for(winners[0], names, _WON[state.outcome.ending]).format(name=names[winners[0]])
    if state.outcome.ending is not Ending.ALL_PASSED:
        text = _("You share the win with {names}.") if names.you in winners else _("{names} share the win.")
    elif names.you in winners:
        text = _("Everybody passed. You share the win with {names}.")
    else:
        text = _("Everybody passed. {names} share the win.")
    return text.format(names=listed(names[seat] for seat in winners if seat != names.you))


def _for(seat: int, names: Names, pair: tuple[str, str]) -> str:
    return _(pair[seat != names.you])


def _to_do(state: State) -> tuple[str, str]:
    """For “you” and for anybody else. What “you” do in the play phase is for each game to say."""
    theirs = N_("It is {name}’s turn.")
    match state.phase:
        case Phase.DEAL if isinstance(dealing.next_move(state), DealTo):
            return N_("You are the dealer. Deal one at a time, clockwise."), N_("{name} deals.")
        case Phase.DEAL:
            return N_("Turn up the next card to start the discard pile."), N_("{name} deals.")
        case Phase.OFFER:
            return N_("Will you take {card}, or pass?"), N_("{name} may take {card}, or pass.")
        case Phase.BUY:
            return (
                N_("Will you buy {card}? You get a penalty card with it."),
                N_("{name} may buy {card}, or pass."),
            )
        case Phase.LAY_OFF:
            return (
                N_("Lay off the cards that fit the melds on the table. Then you are done."),
                N_("{name} may add cards to the melds on the table."),
            )
        case Phase.DRAW if state.passes or not state.discard:
            return N_("Your turn. Draw a card from the stock."), theirs
        case Phase.DRAW if not state.stock:
            return N_("Your turn. Take {card}."), theirs
        case Phase.DRAW:
            return N_("Your turn. Draw from the stock, or take {card}."), theirs
    return theirs, theirs
