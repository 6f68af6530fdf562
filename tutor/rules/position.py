"""A position as a mapping, the way lesson files, saved rounds and `judge` write it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from tutor.cards.card import Card, Cards
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Meld, read_meld
from tutor.cards.notation import not_in_deck, read_card, write_cards
from tutor.cards.refusal import Refusal
from tutor.rules.card_game import MAX_REFILLS
from tutor.rules.fields import Fields, cards, each, mapping, number, one_of, text
from tutor.rules.game import Game, Phase, State
from tutor.rules.games import GAMES
from tutor.rules.match import dealt, new_round

KEYS = (
    *("game", "options", "hands", "players", "table", "discard", "stock", "rest", "seed", "turn"),
    *("phase", "taken", "round", "down", "buys", "dealer", "refills", "scores", "won"),
)
MAX_SEED = 10**30 - 1
_MAX_COUNT = 1_000_000
_SPACES = r"[\s,]+"
_OTHER_NAMES = {
    **dict.fromkeys(("barn", "for barn", "barnerummy", "children", "for children"), "kids"),
    **dict.fromkeys(("vanlig", "enkel", "klassisk", "ordinary", "classic", "standard"), "basic"),
}


def read_game(name: object, options: object = None) -> Game:
    """Raises `Malformed`, under `game` or `options`."""
    fields = Fields({"game": name, "options": options}, KEYS)
    if "game" not in fields:
        raise Malformed("Say which game this is. “game” is one of: {known}.", known=", ".join(GAMES))
    kind = GAMES[fields.get("game", _game_name, "")]
    return fields.get("options", lambda value: kind(mapping(value)), kind())


def read_position(written: Mapping[str, object]) -> State:
    """Raises `Malformed`, with the path to the key at fault, for a position that cannot exist."""
    fields = Fields(written, KEYS)
    game = read_game(*(fields.get(key, lambda value: value, None) for key in ("game", "options")))
    if ("hands" in fields) == ("players" in fields):
        raise Malformed("Give either “hands”, or “players” to deal a new round.")
    hands = fields.get("hands", each(cards), ())
    players = fields.get("players", number(-_MAX_COUNT, _MAX_COUNT), len(hands))
    if "players" in fields or len(game.players) == 1:
        try:
            game.check_players(players)
        except Malformed as error:
            raise error.under("players" if "players" in fields else "hands") from None
    if players not in game.players:
        raise Malformed(
            "The number of hands is {count}, but this game needs from {lowest} to {highest}.",
            count=players,
            lowest=min(game.players),
            highest=max(game.players),
        ).under("hands")
    state = _with_counters(fields, _with_cards(fields, game, players, hands))
    return _in_play(fields, state) if "hands" in fields else _to_deal(fields, state)


def write_position(state: State) -> dict[str, object]:
    """The mapping that reads back as `state`, which is at the start of a turn or has just drawn."""
    game, last = state.game, len(state.hands) - 1
    written: dict[str, object] = {
        "game": game.name,
        "options": {
            o.name: game.options[o.name] for o in game.offered if game.options[o.name] != o.values[0]
        },
        "hands": [write_cards(hand) for hand in state.hands],
        "table": [write_cards(meld.cards) for meld in state.table],
        "discard": write_cards(state.discard),
        "stock": write_cards(state.stock),
        "rest": "out",
        "seed": state.seed,
        "turn": state.turn and state.turn + 1,
        "phase": state.phase in (Phase.PLAY, Phase.OFFER) and game.has_discards and state.phase.value,
        "taken": state.taken and str(state.taken),
        "round": state.round > 1 and state.round,
        "down": [seat + 1 for seat in sorted(state.down)],
        "dealer": state.dealer != last and state.dealer + 1,
        "refills": state.refills,
        **{key: any(getattr(state, key)) and list(getattr(state, key)) for key in ("buys", "scores", "won")},
    }
    return {key: value for key, value in written.items() if value}


def _game_name(value: object) -> str:
    """Every game is a rummy, so that word says nothing about which one is meant."""
    try:
        return one_of(*GAMES)(value)
    except Malformed as error:
        rest = re.sub(r"\b(rumm?[yi]e?|rommy|remi)\b", "", text(value).lower()).strip(" -")
        if not rest:
            raise Malformed(
                "There are several kinds of rummy. Write “basic” for the ordinary one, or “kids” for the "
                "children’s. The games are: {known}.",
                known=", ".join(GAMES),
            ) from None
        raise error.suggest(_OTHER_NAMES.get(rest, rest), GAMES) from None


def _with_cards(fields: Fields, game: Game, players: int, hands: tuple[Cards, ...]) -> State:
    rows = fields.get("table", each(cards, "/"), ())
    discard, stock = fields.get("discard", cards, ()), fields.get("stock", cards, ())
    for key, used, allowed in (("table", rows, game.has_table), ("discard", discard, game.has_discards)):
        if used and not allowed:
            raise Malformed("“{key}” is not used in this game.", key=key).under(key)
    named = {"hands": sum(hands, ()), "table": sum(rows, ()), "discard": discard, "stock": stock}
    _check_deck(game.deck(players), named)
    seed = fields.get("seed", number(-MAX_SEED, MAX_SEED), 0)
    round_ = fields.get("round", number(1, game.last_round or _MAX_COUNT), 1)
    top = sum(named.values(), ())
    state = new_round(game, players, seed, round_, top)
    if fields.get("rest", one_of("stock", "out"), "stock") == "stock":
        stock += state.stock[len(top) :]
    table = tuple(_meld(game, row, index) for index, row in enumerate(rows))
    return replace(state, hands=hands or state.hands, table=table, discard=discard, stock=stock)


def _check_deck(deck: Cards, named: dict[str, Cards]) -> None:
    copies, used = Counter(deck), Counter[Card]()
    for key, pile in named.items():
        for card in pile:
            used[card] += 1
            if not copies[card]:
                raise not_in_deck(card, any(each.is_tile for each in deck)).under(key)
            if used[card] > copies[card]:
                raise Malformed(
                    "{card} is used too often: the deck has only {copies} of it.",
                    card=str(card),
                    copies=copies[card],
                ).under(key)


def _meld(game: Game, row: Cards, index: int) -> Meld:
    meld = read_meld(row, game.meld_rules)
    if isinstance(meld, Refusal):
        error = Malformed(
            "{cards} on the table is not a meld. {why}", cards=write_cards(row), why=meld, game=game
        )
        raise error.under("table", index)
    return meld


def _with_counters(fields: Fields, state: State) -> State:
    players = len(state.hands)

    def per_seat(key: str, lowest: int) -> tuple[int, ...]:
        values = fields.get(key, each(number(lowest, _MAX_COUNT), _SPACES), (0,))
        if values != (0,) and len(values) != players:
            raise Malformed("Give one number for each of the {count} seats.", count=players).under(key)
        return values * (players // len(values))

    return replace(
        state,
        dealer=fields.get("dealer", lambda value: _seat(state, value), players - 1),
        down=frozenset(fields.get("down", each(lambda value: _seat(state, value), _SPACES), ())),
        refills=fields.get("refills", number(0, MAX_REFILLS), 0),
        buys=per_seat("buys", 0),
        scores=per_seat("scores", -_MAX_COUNT),
        won=per_seat("won", 0),
    )


def _seat(state: State, value: object) -> int:
    seat = number(-_MAX_COUNT, _MAX_COUNT)(value)
    if seat - 1 not in state.seats:
        raise Malformed(
            "There is no seat {seat}. The seats are 1 to {last}.", seat=seat, last=len(state.hands)
        )
    return seat - 1


def _in_play(fields: Fields, state: State) -> State:
    phase = fields.get("phase", one_of("draw", "play", "deal", "offer"), "draw")
    if phase == "deal":
        raise Malformed("“phase: deal” goes with “players”, not with “hands”.").under("phase")
    if phase == "play" and not state.game.has_discards:
        raise Malformed("“{key}” is not used in this game.", key="phase: play").under("phase")
    turn = fields.get("turn", lambda value: _seat(state, value), 0)
    state = replace(state, turn=turn, discarder=state.after(turn, -1))
    taken = fields.get("taken", lambda value: read_card(text(value)), None)
    on_table = any(taken in meld.cards for meld in state.table)
    if taken and not (phase == "play" and (taken in state.hand or on_table)):
        raise Malformed("“taken” needs “phase: play”, and that card in the hand of the seat in turn.").under(
            "taken"
        )
    if phase == "draw":
        return state.game.begin_turn(state)
    if phase == "offer":
        return _offered(fields, state)
    return replace(state, phase=Phase.PLAY, taken=taken if taken and state.hand.count(taken) == 1 else None)


def _offered(fields: Fields, state: State) -> State:
    """The first card is on offer. If the dealer is to answer, the other player has passed."""
    _check_offer(state)
    if not state.discard:
        raise Malformed("“phase: offer” needs a card in “discard”.").under("phase")
    turn = state.turn if "turn" in fields else state.after(state.dealer)
    return replace(state, phase=Phase.OFFER, turn=turn, passes=int(turn == state.dealer), discarder=None)


def _check_offer(state: State) -> None:
    if state.game.begin_round(state).phase is not Phase.OFFER:
        raise Malformed("“phase: offer” goes with gin and the option “first-card: offered”.").under("phase")


def _to_deal(fields: Fields, state: State) -> State:
    first = state.after(state.dealer)
    at_odds = {
        "table": bool(state.table),
        "discard": bool(state.discard),
        "taken": "taken" in fields,
        "turn": fields.get("turn", lambda value: _seat(state, value), first) != first,
    }
    for key in filter(at_odds.get, at_odds):
        raise Malformed("“{key}” does not go with “players”, which deals a new round.", key=key).under(key)
    players = len(state.hands)
    needed = players * state.game.hand_size(players, state.round) + state.game.has_discards
    if len(state.stock) < needed:
        raise Malformed(
            "Dealing needs {needed} cards, but the stock has {count}.", needed=needed, count=len(state.stock)
        )
    state = replace(state, turn=state.dealer)
    phase = fields.get("phase", one_of("draw", "deal", "offer"), "draw")
    if phase == "offer":
        _check_offer(state)
    return state if phase == "deal" else dealt(state)
