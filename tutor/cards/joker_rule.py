"""Rummikub's strict joker rule, judged on the table before and after a turn.

The real tiles of a meld with a joker stay together. The joker stays with them as the same tile, or that
tile takes its place and the joker goes into a new meld. Twins are equal, so a turn is allowed if any
matching of old melds to new ones allows it.
"""

from collections.abc import Sequence
from itertools import combinations, product

from tutor.cards.card import COLOURS, JOKER, Card, Cards, without
from tutor.cards.meld import Kind, Meld
from tutor.cards.refusal import Code, Refusal
from tutor.cards.work_limit import spend


def stand_ins(meld: Meld) -> Cards:
    """The tiles that can take the place of a joker in `meld`."""
    if JOKER not in meld.cards:
        return ()
    if meld.kind is Kind.RUN:
        return without(meld.meaning, meld.cards)
    return without((Card(meld.rank, colour) for colour in COLOURS), meld.cards)


def broken_joker_rule(before: Sequence[Meld], after: Sequence[Meld]) -> Refusal | None:
    """How the turn that leads from `before` to `after` breaks the rule, if it does."""
    wild = [meld for meld in before if JOKER in meld.cards]
    spend(4 * len(wild) * len(after))
    homes = [[at for at, new in enumerate(after) if _continues(old, new)] for old in wild]
    for old, found in zip(wild, homes, strict=True):
        if not found:
            return _why_no_home(old, after)
    refusal = None
    for way in product(*homes):
        if len(set(way)) < len(way) and not _side_by_side(*wild):
            refusal = refusal or _why_no_home(wild[-1], [m for at, m in enumerate(after) if at not in way])
            continue
        loose = [at for at, meld in enumerate(after) for tile in meld.cards if tile == JOKER]
        freed = 0
        for old, home in zip(wild, way, strict=True):
            stayed = _jokers_in_place(old, after[home])
            freed += old.cards.count(JOKER) - stayed
            for _ in range(stayed):
                loose.remove(home)
        # A loose joker that is not one of the freed came from the rack, and may lie anywhere.
        if any(_are_new(set(hosts), before, after) for hosts in combinations(loose, freed)):
            return None
        old_host = next((at for at in loose if not _are_new({at}, before, after)), loose[0])
        refusal = Refusal(Code.JOKER_NEEDS_NEW_MELD, (JOKER,), after[old_host].cards)
    return refusal


def _real(meld: Meld) -> Cards:
    return tuple(tile for tile in meld.cards if tile != JOKER)


def _continues(old: Meld, new: Meld) -> bool:
    """Whether `new` has the real tiles of `old`, and something in the place of each of its jokers."""
    if new.kind is not old.kind or without(_real(old), new.cards):
        return False
    return set(old.places) <= set(new.places) and len(old.cards) <= len(new.cards)


def _side_by_side(one: Meld, other: Meld) -> bool:
    """Whether one run can hold both."""
    return one.kind is Kind.RUN and not set(one.places) & set(other.places)


def _jokers_in_place(old: Meld, new: Meld) -> int:
    if old.kind is Kind.SET:
        return min(old.cards.count(JOKER), new.cards.count(JOKER))
    return sum(
        tile == JOKER == new.cards[place - new.rank]
        for tile, place in zip(old.cards, old.places, strict=True)
    )


def _why_no_home(old: Meld, after: Sequence[Meld]) -> Refusal:
    if all(without(_real(old), new.cards) for new in after):
        return Refusal(Code.JOKER_MELD_SPLIT, _real(old), old.cards)
    return Refusal(Code.JOKER_NOT_REPLACED, (JOKER,), old.cards, stand_ins(old))


def _are_new(hosts: set[int], before: Sequence[Meld], after: Sequence[Meld]) -> bool:
    """Whether no meld at `hosts` holds the whole of an old one, other than the twin of one elsewhere."""
    spend(4 * len(hosts) * len(before))
    held = [old.cards for old in before if any(not without(old.cards, after[at].cards) for at in hosts)]
    return _fit_into(held, [meld.cards for at, meld in enumerate(after) if at not in hosts])


def _fit_into(melds: list[Cards], rows: list[Cards]) -> bool:
    return not melds or any(
        _fit_into(melds[1:], [*rows[:at], without(row, melds[0]), *rows[at + 1 :]])
        for at, row in enumerate(rows)
        if not without(melds[0], row)
    )
