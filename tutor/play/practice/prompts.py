"""What the guide says and marks during play, unasked."""

from functools import lru_cache
from itertools import takewhile

from tutor.cards.card import without
from tutor.cards.meld import MIN_SET, Kind
from tutor.coach import coach
from tutor.coach.review import Played
from tutor.play.memory import buys_sentence
from tutor.play.practice.setup import Help
from tutor.play.remark import SHORT, briefly, say
from tutor.play.scene import Area, Mood, Scene
from tutor.play.table.offers import count_allows_closing
from tutor.rules.game import Did, Phase, State
from tutor.rules.moves import (
    Add,
    Declare,
    Discard,
    Draw,
    Knock,
    Lay,
    Move,
    Swap,
    Table,
)
from tutor.rules.view import view_of
from tutor.words.events import narrate, prompt
from tutor.words.games import words_for
from tutor.words.language import _, ngettext
from tutor.words.markup import chips
from tutor.words.seats import Names


def dealing_speech(state: State, names: Names) -> str:
    count = state.game.hand_size(len(state.hands), state.round)
    if state.game.tiles:
        each = ngettext("Everybody gets {count} tile.", "Everybody gets {count} tiles.", count)
        return each.format(count=count)
    dealer = _("You are the dealer.") if state.dealer == names.you else _("{name} deals.")
    each = ngettext("Everybody gets {count} card.", "Everybody gets {count} cards.", count)
    return say(
        dealer.format(name=names[state.dealer]),
        each.format(count=count),
        _contract(state) if state.game.has_contracts else "",
    )


def _contract(state: State) -> str:
    game = state.game
    aim = _("This round we collect {contract}.").format(contract=words_for(state.game).contract(state.round))
    must_buy = _cards_needed(state) > game.hand_size(len(state.hands), state.round) + 1
    return say(aim, _("You must buy to get enough cards.") if must_buy else "")


def _cards_needed(state: State) -> int:
    game = state.game
    return sum(game.meld_rules.min_run if kind is Kind.RUN else MIN_SET for kind in game.slots(state))


def news(played: Played, names: Names) -> tuple[str, ...]:
    """What the move did, unless it is the listener's own."""
    events = played.after.events_since(played.before)
    told = (event for event in events if event.seat != names.you or event.did is Did.REFILLED)
    return tuple(narrate(event, played.after.game, names) for event in told)


def after_the_news(state: State, names: Names, then: str) -> str:
    """For a person who has looked away: what the others have done since, and `then`.

    Where that is too much, what they took from the pile comes first, since the table no longer shows it.
    """
    unseen = takewhile(lambda event: event.seat != state.actor, reversed(state.log))
    missed = [event for event in unseen if event.did not in (Did.PASSED, Did.TURNED_UP)][::-1]
    taken = [event for event in missed if event.did in (Did.TOOK, Did.BOUGHT, Did.SWAPPED)]
    for events in (missed, [*taken, *(event for event in missed[-1:] if event not in taken)]):
        told = say(*dict.fromkeys(narrate(event, state.game, names) for event in events), then)
        if len(told) <= SHORT:
            return told
    return briefly(*(narrate(event, state.game, names) for event in taken), then)


def guided(scene: Scene, last: Played | None, help_: Help, names: Names, overheard: bool) -> Scene:
    """The scene for the person who is to act, after the move `last`. Other people may have `overheard`."""
    state = scene.state
    assert state
    happened = news(last, names) if last else ()

    def after_news(*sentences: str) -> str:
        if overheard and last and last.seat != state.actor:
            return after_the_news(state, names, say(*sentences))
        return briefly(*happened, *sentences)

    buys = (
        state.game.buys_open(state, state.actor) if state.phase is Phase.BUY and scene.memory_aids else None
    )
    buys_left = buys_sentence(buys, state.actor, names) if buys else ""
    if help_ is Help.LEAD:
        scene = scene._replace(lit_areas=next_areas(state))
    if help_ is not Help.ALONE and can_declare(state):
        speech = how_to_win(state)
        return scene._replace(speech=speech, mood=Mood.HAPPY, lit_areas=frozenset([Area.HAND]))
    if help_ is Help.LEAD:
        drawn = _drawn(last) if last and not overheard else ""
        return scene._replace(
            speech=after_news(drawn, say(next_step(state, names), buys_left)), mood=Mood.ASK
        )
    if state.phase not in (Phase.DRAW, Phase.PLAY):
        return scene._replace(speech=after_news(say(prompt(state, names), buys_left)), mood=Mood.ASK)
    mid_turn = state.phase is Phase.PLAY and state.game.has_discards
    return scene._replace(speech=after_news("" if mid_turn else _("Your turn.")))


def _drawn(last: Played) -> str:
    """Names the card just drawn, which is hard to spot in a hand that is sorted into groups."""
    if last.move != Draw() or last.after.actor != last.seat:
        return ""
    return _("You drew {card}.").format(card=chips(without(last.after.hand, last.before.hand)))


def next_step(state: State, names: Names) -> str:
    """The next thing that the coach would do. For a contract, a knock or an opening it states the rule."""
    game = state.game
    if can_declare(state):
        return how_to_win(state)
    if state.phase is Phase.PLAY and count_allows_closing(state):
        return _("You can knock now! Or discard a card, and play on.")
    if state.phase is Phase.PLAY and game.has_contracts and _cards_needed(state) > len(state.hand):
        return _("You have too few cards for the contract, so buy when you can. Now discard a card.")
    if state.phase is not Phase.PLAY or game.opening or _offers(state, Knock):
        return prompt(state, names)
    may_add = not game.has_contracts or state.actor in state.down
    advised = coach.advise(view_of(state)).move if may_add and _for_the_table(state) else None
    if isinstance(advised, Swap):
        return _("You have the card that a joker stands for. Swap it for the joker!")
    if game.has_contracts:
        return prompt(state, names)
    if isinstance(advised, Discard):
        return _("You may put cards on the table now, or wait. End your turn with a discard.")
    if isinstance(advised, Lay):
        return _("You have a meld! Lay it down on the table.")
    if isinstance(advised, Add):
        return _("One of your cards fits on the table. Add it!")
    if len(state.hand) == 1:
        return _("Discard your last card, and you are out!")
    ways = (
        _("Now discard a card."),
        _("Choose a card to discard."),
        _("End your turn with a discard."),
    )
    return ways[sum(event.did is Did.DISCARDED and event.seat == state.actor for event in state.log) % 3]


def _offers(state: State, kind: type) -> bool:
    moves = (*state.game.answers(state), *map(state.game.closing, state.hand))
    return any(isinstance(move, kind) for move in moves)


def can_declare(state: State) -> bool:
    """Whether the hand wins now. It asks the coach, since the rules explain each failing card, slowly."""
    return _offers(state, Declare) and isinstance(coach.advise(view_of(state)).move, Declare)


def forgot_to_declare(played: Played) -> bool:
    """With a house rule that declares without a discard. Other winning discards declare by themselves."""
    return isinstance(played.move, Discard) and can_declare(played.before)


def how_to_win(state: State) -> str:
    if Declare() in state.game.answers(state):
        return _("All your cards fit together. Show them, and you win!")
    return _("Throw the card that is left over, and you win!")


def comfort() -> str:
    return _("Good try! Next time it may be you.")


@lru_cache(maxsize=4)
def _for_the_table(state: State) -> Move | None:
    moves = state.game.legal_moves(state) if state.game.has_table or state.table else ()
    return next((move for move in moves if isinstance(move, Lay | Add | Swap | Table)), None)


def next_areas(state: State) -> frozenset[Area]:
    """Where the next step of the turn takes place."""
    game = state.game
    if state.phase is Phase.DRAW:
        return frozenset([Area.STOCK] if state.passes else [Area.STOCK, Area.DISCARD])
    if _for_the_table(state):
        return frozenset([Area.TABLE])
    if state.phase is Phase.LAY_OFF or not game.has_discards:
        return frozenset()
    return frozenset([Area.DISCARD])
