"""Goals for laying down, adding, and playing tiles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import Kind, Meld
from tutor.cards.work_limit import spend
from tutor.lessons import meld_words
from tutor.lessons.goals.goal import LEARNER_SEAT, Goal, Made, Miss, Severity, TaskSoFar, astray, to_do
from tutor.lessons.named_values import cards_or_word, count, is_number, read_named, some_cards, word
from tutor.rules import fields
from tutor.rules.game import Did, Phase, State
from tutor.rules.moves import Add, Lay, Swap, Table
from tutor.rules.tile_turn import TileTurn
from tutor.words.language import N_

ADD = "add"
SKILLS: dict[Kind | None, str] = {Kind.SET: "spot-set", Kind.RUN: "spot-run"}
_KINDS = {"set": Kind.SET, "group": Kind.SET, "run": Kind.RUN, "any": None, "contract": None}


@dataclass(frozen=True, slots=True)
class _Laid:
    kind: Kind | None = None
    at_least: int = 0
    cards: Cards = ()
    melds: int = 1

    def __call__(self, task: TaskSoFar) -> Miss | None:
        game, skill = task.now.game, SKILLS.get(self.kind)
        laid = [meld for made in task.made for meld in _new_melds(made, task.now)]
        of_kind = [meld for meld in laid if self.kind in (None, meld.kind)]
        good = [meld for meld in of_kind if len(meld.cards) >= self.at_least]
        left = without(self.cards, (card for meld in good for card in meld.cards))
        if len(good) >= self.melds and not left:
            return None
        last = _new_melds(task.made[-1], task.now) if task.made else []
        if last and last[-1] not in of_kind:
            return Miss(
                Severity.ASTRAY,
                lambda: meld_words.other_kind(last[-1], game),
                last[-1].cards,
                skill,
            )
        if last and last[-1] not in good:
            sentence = N_("That is allowed, but you can make it longer. Use at least {count} of them.")
            return astray(sentence, skill, last[-1].cards, count=self.at_least)
        if last and left:
            return astray(N_("That is allowed, but this time use {cards} too."), skill, left)
        if good:
            return to_do(N_("You have more to lay down."), skill)
        if len(game.slots(task.now)) > 1:
            return to_do(N_("Lay down the whole contract."), skill)
        return Miss(Severity.TO_DO, lambda: meld_words.look_for(self.kind, game), skill=skill)


def laid(value: object) -> Goal:
    if isinstance(value, Mapping):
        parts = read_named(
            value,
            {
                "kind": lambda kind: {"kind": _KINDS[fields.one_of(*_KINDS)(kind)]},
                "at-least": lambda size: {"at_least": count(size)},
                "with": lambda cards: {"cards": some_cards(cards)},
                "melds": lambda melds: {"melds": fields.number(1, 99)(melds)},
            },
        )
        goal = _Laid()
        for part in parts:
            goal = replace(goal, **part)  # type: ignore[arg-type]
        return goal
    if (name := word(value)) in ("", *_KINDS):
        return _Laid(_KINDS.get(name or ""))
    return _Laid(cards=cards_or_word(value, tuple(_KINDS)))


def added(value: object) -> Goal:
    if isinstance(value, Mapping):
        parts = dict(
            read_named(value, {"cards": lambda v: ("cards", v), "to": lambda v: ("to", count(v) - 1)})
        )
        return _added(parts.get("cards", ""), parts.get("to"))
    return _added(value, None)


def _added(value: object, place: object) -> Goal:
    wanted, cards = _how_many(value, ("any",))

    def goal(task: TaskSoFar) -> Miss | None:
        adds = [add for made in task.made for add in _additions(made)]
        good = [add.card for add in adds if place in (None, add.meld)]
        left = without(cards, good)
        if len(good) >= wanted and not left:
            return None
        if adds and place not in (None, adds[-1].meld):
            return astray(N_("{cards} fits there too, but try another meld."), ADD, (adds[-1].card,))
        if adds:
            return to_do(N_("You have more that fits on the table."), ADD)
        return to_do(N_("Find something that fits a meld on the table."), ADD)

    return goal


def swapped(task: TaskSoFar) -> Miss | None:
    if task.first(Swap):
        return None
    sentence = N_("Put the card that the joker stands for right on the joker.")
    return astray(sentence, ADD, (JOKER,)) if task.first(Add) else to_do(sentence, ADD)


def laid_off(task: TaskSoFar) -> Miss | None:
    """Met when nothing more can be added, whether or not Done is pressed."""
    state = task.made[-1].before if task.made and task.made[-1].after.over else task.now
    if state.phase is not Phase.LAY_OFF or state.actor != LEARNER_SEAT:
        return to_do(N_("Find something that fits a meld on the table."), ADD)
    # A card that sits in a meld of the learner's own need not be laid off.
    loose = state.game.arrange(state.hand).loose
    fit = [m.card for m in state.game.legal_moves(state) if isinstance(m, Add) and m.card in loose]
    if fit:
        return astray(N_("Wait! {cards} fits a meld on the table."), ADD, (fit[0],))
    return None


def played(value: object) -> Goal:
    most = word(value) == "most"
    wanted, tiles = _how_many("" if most else value, ("any", "most"))

    def goal(task: TaskSoFar) -> Miss | None:
        made = task.first(Table)
        if made is None:
            return to_do(N_("You have tiles that you can play."), ADD)
        gone = sum((event.cards for event in task.events(Did.PLAYED_TILES)), ())
        if left := without(tiles, gone):
            return astray(N_("That is allowed, but this time use {cards} too."), ADD, left)
        needed = _most_tiles(made) if most else wanted
        if len(gone) < needed:
            return astray(
                N_("That is allowed, but you can play more: {count} tiles in all."), ADD, count=needed
            )
        return None

    return goal


def opened(task: TaskSoFar) -> Miss | None:
    if LEARNER_SEAT in task.now.down:
        return None
    if opening := task.now.game.opening:
        return to_do(N_("Your own tiles can make {count} or more."), count=opening)
    return to_do(N_("Lay down the whole contract."))


def rearranged(task: TaskSoFar) -> Miss | None:
    for made in task.made:
        if any(all(without(old.cards, new.cards) for new in made.after.table) for old in made.before.table):
            return None
    if task.first(Table):
        return astray(N_("That is allowed, but this time move tiles that are on the table."), ADD)
    return to_do(N_("Try moving tiles that are on the table."), ADD)


def freed_joker(task: TaskSoFar) -> Miss | None:
    """A joker has left the tiles that it lay with, or stands for another tile."""
    spend(8 * len(task.now.table))
    for made in task.made:
        for old in made.before.table:
            if JOKER in old.cards and not any(_same_joker(old, new) for new in made.after.table):
                return None
    sentence = N_("Put the right tile in the joker’s place, and use the joker somewhere else.")
    return astray(sentence, ADD, (JOKER,)) if task.first(Table) else to_do(sentence, ADD)


def _same_joker(old: Meld, new: Meld) -> bool:
    meanings = (set(without(meld.meaning, meld.cards)) for meld in (old, new))
    return bool(set.intersection(*meanings)) and bool(set(old.cards) & set(new.cards) - {JOKER})


def _how_many(value: object, words: tuple[str, ...]) -> tuple[int, Cards]:
    if word(value) in ("", "any"):
        return 1, ()
    return (count(value), ()) if is_number(value) else (1, cards_or_word(value, words))


def _most_tiles(made: Made) -> int:
    play = TileTurn.of(made.before).best(made.before.hand)
    return len(play.tiles) if play else 0


def _new_melds(made: Made, now: State) -> list[Meld]:
    """As they lie now. With tiles, a meld is new if it is not an old one, as it was or made longer."""
    if isinstance(made.move, Lay):
        return list(now.table[len(made.before.table) : len(made.after.table)])
    if not isinstance(made.move, Table):
        return []
    grown = _grown(made)
    return [meld for index, meld in enumerate(made.after.table) if index not in grown]


def _additions(made: Made) -> Iterator[Add]:
    if isinstance(made.move, Add):
        yield made.move
    elif isinstance(made.move, Table):
        from_rack = without(made.before.hand, made.after.hands[LEARNER_SEAT])
        for new, old in _grown(made).items():
            more = without(made.after.table[new].cards, made.before.table[old].cards)
            yield from (Add(tile, old) for tile in more if tile in from_rack)


def _grown(made: Made) -> dict[int, int]:
    """For each meld that holds the whole of an old one, the old one's index."""
    spend(len(made.before.table) * len(made.after.table))
    found: dict[int, int] = {}
    for old, meld in enumerate(made.before.table):
        homes = [
            i for i, m in enumerate(made.after.table) if i not in found and not without(meld.cards, m.cards)
        ]
        if homes:
            found[min(homes, key=lambda index: len(made.after.table[index].cards))] = old
    return found
