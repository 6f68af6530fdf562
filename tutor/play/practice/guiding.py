"""What the guide says and marks during play, unasked."""

from dataclasses import replace
from functools import lru_cache

from tutor.cards.meld import MIN_SET, Kind
from tutor.coach import coach
from tutor.coach.review import Played
from tutor.play.practice.remark import briefly, say
from tutor.play.practice.setup import Help
from tutor.play.scene import Area, Mood, Scene
from tutor.rules.moves import Add, Declare, Discard, Done, Draw, Lay, Pass, Table
from tutor.rules.state import Did, Phase, State
from tutor.rules.view import view_of
from tutor.words.events import contract_text, narrate, prompt
from tutor.words.language import _, ngettext
from tutor.words.markup import chip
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
        _contract(state) if state.game.last_round else "",
    )


def _contract(state: State) -> str:
    game = state.game
    aim = _("This round we collect {contract}.").format(contract=contract_text(state.round))
    needed = sum(game.meld_rules.min_run if kind is Kind.RUN else MIN_SET for kind in game.slots(state))
    must_buy = needed > game.hand_size(len(state.hands), state.round) + 1
    return say(aim, _("You must buy to get enough cards.") if must_buy else "")


def news(played: Played, names: Names) -> tuple[str, ...]:
    """What the move did, unless it is the listener's own."""
    events = played.after.events_since(played.before)
    told = (event for event in events if event.seat != names.you or event.did is Did.REFILLED)
    return tuple(narrate(event, played.after.game, names) for event in told)


def guided(scene: Scene, last: Played | None, help_: Help, names: Names) -> Scene:
    """The scene for the person who is to act, after the move `last`."""
    state = scene.state
    assert state
    happened = news(last, names) if last else ()
    if help_ is Help.LEAD:
        scene = replace(scene, groups=coach.groups(view_of(state)), lit_areas=next_areas(state))
    if help_ is not Help.ALONE and can_declare(state):
        speech = _("Look at your melds: you can declare and win now!")
        return replace(scene, speech=speech, mood=Mood.HAPPY, lit_areas=frozenset([Area.HAND]))
    if help_ is Help.LEAD or state.phase not in (Phase.DRAW, Phase.PLAY):
        return replace(scene, speech=briefly(*happened, prompt(state, names)), mood=Mood.ASK)
    mid_turn = state.phase is Phase.PLAY and state.game.has_discards
    return replace(scene, speech=briefly(*happened, "" if mid_turn else _("Your turn.")))


@lru_cache(maxsize=4)
def can_declare(state: State) -> bool:
    game = state.game
    shows = (*game.answers(state), *map(game.closing, state.hand))
    return any(isinstance(move, Declare) and isinstance(game.play(state, move), State) for move in shows)


def are_you_sure(played: Played) -> str:
    """It names the move, or "you can win! Are you sure?" would get a happy yes."""
    match played.move:
        case Discard(card):
            return _("Are you sure you want to discard {card}?").format(card=chip(card))
        case Draw():
            return _("Are you sure you want to draw?")
        case Pass():
            return _("Are you sure you want to pass?")
        case Done() | Table():
            return _("Are you sure you are done?")
    return _("Are you sure about your move?")


def forgot_to_declare(played: Played) -> bool:
    return isinstance(played.move, Discard) and can_declare(played.before)


@lru_cache(maxsize=4)
def next_areas(state: State) -> frozenset[Area]:
    """Where the next step of the turn takes place."""
    game = state.game
    if state.phase is Phase.DRAW:
        return frozenset([Area.STOCK] if state.passes else [Area.STOCK, Area.DISCARD])
    moves = game.legal_moves(state) if game.has_table or state.table else ()
    if any(isinstance(move, Lay | Add | Table) for move in moves):
        return frozenset([Area.TABLE])
    if state.phase is Phase.LAY_OFF or not game.has_discards:
        return frozenset()
    return frozenset([Area.DISCARD])
