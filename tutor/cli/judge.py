"""`rummy-tutor judge`: what the rules make of a position, as JSON Lines."""

import json
from collections.abc import Iterator, Mapping
from typing import BinaryIO

import click

from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import limited
from tutor.cli.options import Options, common_options
from tutor.cli.streams import echo_json
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.lessons import values
from tutor.lessons.move_words import instruction
from tutor.play.players import LEARNER, names_of
from tutor.rules.fields import Fields, each, one_of, text
from tutor.rules.game import Phase, State
from tutor.rules.moves import Move
from tutor.rules.notation import is_auto, read_move
from tutor.rules.position import KEYS, read_position
from tutor.rules.view import view_of
from tutor.words import coaching
from tutor.words.errors import describe
from tutor.words.language import N_
from tutor.words.names import plain
from tutor.words.refusals import explain
from tutor.words.seats import Names

MAX_LINE = 1_000_000
MAX_MOVES = 10_000


@click.command(help=N_("Say what the rules make of positions: one JSON line in, one out."))
@click.argument(
    "file", metavar=N_("[FILE]"), default="-", type=click.Path(True, dir_okay=False, allow_dash=True)
)
@common_options
def judge(options: Options, file: str) -> None:
    failed = False
    with click.open_file(file, "rb") as source:
        for line in _lines(source):  # type: ignore[arg-type]
            try:
                answer = verdict(_read(line))
            except Malformed as error:
                answer, failed = {"error": _located(error)}, True
            echo_json(answer)
    click.get_current_context().exit(int(failed))


@limited()
def verdict(line: Mapping[str, object]) -> dict[str, object]:
    """The answer to one line. Raises `Malformed`."""
    fields = Fields(line, (*KEYS, "moves", "hint", "strength"))
    state = read_position({key: value for key, value in line.items() if key.strip().lower() in KEYS})
    moves = fields.get("moves", _moves, ())
    wants_hint = fields.get("hint", _is_true, False)
    strength = fields.get("strength", values.strength, None)
    played: list[Move] = []
    refusal = None
    for result in _play(state, moves, strength):
        if isinstance(result, Refusal):
            refusal = result
        else:
            move, state = result
            played.append(move)
    outcome = state.outcome
    return {
        "played": list(map(str, played)),
        "refused": refusal and _refused(refusal, state),
        "turn": None if outcome else state.actor + 1,
        "hands": list(map(write_cards, state.hands)),
        "table": [write_cards(meld.cards) for meld in state.table],
        "discard": write_cards(state.discard),
        "stock": write_cards(state.stock),
        "over": state.over,
        "winners": [seat + 1 for seat in outcome.winners] if outcome else [],
        "points": outcome and list(outcome.points),
        "totals": outcome and list(outcome.totals),
        "hint": _hint(state, strength) if wants_hint and not outcome else None,
    }


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank, each cut off after `MAX_LINE` + 1 bytes."""
    while line := source.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
            rest = source.readline(MAX_LINE + 1)
        if line.removeprefix(b"\xef\xbb\xbf").strip():
            yield line


def _read(line: bytes) -> Mapping[str, object]:
    if len(line) > MAX_LINE:
        raise Malformed("This line is too long. The limit is {limit} bytes.", limit=MAX_LINE)
    try:
        written = json.loads(line.decode("utf-8-sig"), object_pairs_hook=_each_key_once)
    except UnicodeDecodeError:
        raise Malformed("This line is not UTF-8. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Malformed("This line is not JSON: see character {place}.", place=error.pos + 1) from None
    except Malformed:
        raise
    except (RecursionError, ValueError):
        raise Malformed("This line is nested too deeply, or has a number that is too long.") from None
    if not isinstance(written, dict):
        raise Malformed("Each line must be one JSON object, with “game” among its keys.")
    return written


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    seen = set()
    for key, _value in pairs:
        if key.strip().lower() in seen:
            raise Malformed("“{key}” is given twice.", key=key[:40])
        seen.add(key.strip().lower())
    return dict(pairs)


def _located(error: Malformed) -> str:
    steps = [str(step + 1) if isinstance(step, int) else step[:40] for step in error.path]
    return f"{' '.join(steps)}: {describe(error)}" if steps else describe(error)


def _moves(value: object) -> tuple[Move | None, ...]:
    """Reads a list of moves. `auto` is read as None."""
    if not isinstance(value, list):
        raise Malformed("Write the moves as a list, even if there is only one.")
    return each(lambda move: None if is_auto(text(move)) else read_move(text(move)), most=MAX_MOVES)(value)


def _is_true(value: object) -> bool:
    return value if isinstance(value, bool) else one_of("true", "false")(value) == "true"


def _play(
    state: State, moves: tuple[Move | None, ...], strength: Strength | None
) -> Iterator[tuple[Move, State] | Refusal]:
    """Each move with the state after it, up to the first refusal."""
    for move in moves:
        if state.over:
            yield Refusal(Code.ROUND_OVER)
            return
        if move is None:
            turn = list(coach.auto(_with_a_move(state), strength))
        elif isinstance(after := state.game.play(state, move), Refusal):
            yield after
            return
        else:
            turn = [(move, after)]
        yield from turn
        state = turn[-1][1]


def _with_a_move(state: State) -> State:
    """Returns `state`, or raises `Malformed` if the seat to act has no move."""
    if state.phase is Phase.DRAW and not state.hand:
        raise Malformed("Seat {seat} has no cards for the coach to play with.", seat=state.actor + 1)
    if next(state.game.legal_moves(state), None) is None:
        raise Malformed("Seat {seat} has no legal move in this position.", seat=state.actor + 1)
    return state


def _names(state: State) -> Names:
    return names_of((LEARNER,) * len(state.hands), state.actor)


def _refused(refusal: Refusal, state: State) -> dict[str, object]:
    sentence = plain(explain(refusal, state.game, _names(state)))
    return {"code": refusal.code.value, "cards": list(map(str, refusal.cards)), "text": sentence}


def _hint(state: State, strength: Strength | None) -> dict[str, str]:
    """A computer player gives no reasons, so a move that is not the coach's is only put into words."""
    move, names = coach.move_for(_with_a_move(state), strength), _names(state)
    advice = coach.advise(view_of(state))
    said = coaching.sentence(advice.reason, names) if move == advice.move else instruction(move, state, names)
    return {"move": str(move), "text": plain(said)}
