"""What a task shows and tells of a table, so that it can be solved without the steps before it."""

from tutor.cards.card import Cards
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.play.players import LEARNER, around, names_of
from tutor.play.worksheet.task import Seating, Shown
from tutor.rules.game import Game, Phase, State
from tutor.rules.position import read_game
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.markup import chip
from tutor.words.names import discard_name
from tutor.words.seats import Names

PLAYERS = around(LEARNER, 6)
_NO_TASK_DEPENDS_ON = ("deal", "decks", "jokers", "buys", "round-bonus", "seconds")


def names() -> Names:
    return names_of(PLAYERS)


def in_pieces(game: Game, cards: str, tiles: str) -> str:
    return tiles if game.tiles else cards


def own_label(game: Game) -> str:
    return in_pieces(game, _("Your cards"), _("Your tiles"))


def hand(state: State, cards: Cards | None = None) -> Shown:
    return Shown(own_label(state.game), (state.hands[LEARNER_SEAT] if cards is None else cards,))


def cards_of(state: State, seat: int, cards: Cards) -> Shown:
    theirs = in_pieces(state.game, _("{name}’s cards"), _("{name}’s tiles")).format(name=names()[seat])
    return hand(state, cards) if seat == LEARNER_SEAT else Shown(theirs, (cards,))


def melds(state: State) -> tuple[Shown, ...]:
    rows = tuple(meld.cards for meld in state.table)
    return (Shown(_("On the table"), rows),) if rows else ()


def top_discard(state: State) -> tuple[Shown, ...]:
    return (Shown(discard_name(), (state.discard[:1],)),) if state.discard else ()


def seating(state: State, captions: dict[int, str], boxes: bool = False) -> Seating:
    told = tuple(captions.get(seat, "") for seat in state.seats)
    return Seating(names().names[: len(state.hands)], told, boxes)


def dealer_caption(state: State) -> dict[int, str]:
    return {state.dealer: pgettext("caption", "Dealer")}


def as_tasks_need(game: Game) -> Game:
    """With only the house rules that a task can depend on."""
    return read_game(game.name, {k: v for k, v in game.options.items() if k not in _NO_TASK_DEPENDS_ON})


def rules_for_melds(game: Game) -> tuple[str, ...]:
    """The house rules that change which cards go together, or what may be done with a table."""
    usual, chosen = read_game(game.name).options, as_tasks_need(game).options
    return tuple(words_for(game).house_rule(name) for name in chosen if chosen[name] != usual[name])


def standing(state: State) -> tuple[str, ...]:
    """Whether the child has laid down, in a game where that matters."""
    game, down = state.game, LEARNER_SEAT in state.down
    if game.has_contracts:
        contract = _("The contract is {contract}.").format(contract=words_for(game).contract(state.round))
        return (_("You have laid down your contract.") if down else contract,)
    if game.opening:
        return (_("You have opened.") if down else _("You have not opened yet."),)
    return ()


def turn_so_far(state: State) -> tuple[str, ...]:
    if state.taken:
        return (_("You have just taken {card} from the discard pile.").format(card=chip(state.taken)),)
    if not state.game.has_discards or state.actor != LEARNER_SEAT:
        return ()
    told = {Phase.DRAW: _("You have not drawn yet."), Phase.PLAY: _("You have drawn.")}
    return (told[state.phase],) if state.phase in told else ()
