"""Which of the cards that are laid out an answer is about. Twins are told apart by where they lie."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.cards.card import Card, Cards
from tutor.play.our_table.layout import OWN_HAND, Layout, Place, PlaceKind
from tutor.play.remark import Remark
from tutor.rules.outcome import Part, Sum

Position = tuple[Place, int]


@dataclass(frozen=True, slots=True)
class Marks:
    faults: frozenset[Position] = frozenset()
    lit: frozenset[Position] = frozenset()
    values: dict[Position, int] = field(default_factory=dict)  # what each card of a sum counts


def marks(layout: Layout, remark: Remark | None, sum_: Sum | None, about_rows: bool) -> Marks:
    rows = [Place(PlaceKind.ROW, index) for index in range(len(layout.rows))]
    melds = [place for place in rows if layout.meld(layout.rows[place.index])]
    if sum_:
        counted = melds if sum_.part is Part.OPENING else [Place(PlaceKind.HAND, sum_.seat), *rows]
        terms = [(term.of, term.value) for term in sum_.terms if isinstance(term.of, Card)]
        found = _find(layout, tuple(card for card, _value in terms), counted)
        values = {at: value for at, (_card, value) in zip(found, terms, strict=True) if at}
        return Marks(lit=frozenset(values), values=values)
    if not remark:
        return Marks()
    if about_rows:
        places = [place for place in rows if place not in melds][:1] or rows
    else:
        places = [OWN_HAND, *rows]
        places.insert(len(places) if layout.drawn else 1, Place(PlaceKind.DISCARD))
    faults, lit = (
        frozenset(filter(None, _find(layout, each, places))) for each in (remark.faults, remark.lit)
    )
    return Marks(faults, lit)


def _find(layout: Layout, cards: Cards, places: list[Place]) -> Iterator[Position | None]:
    """For each card, the first copy in `places` that has not been found already."""
    free: dict[Card, list[Position]] = {}
    for place in places:
        for at, card in enumerate(layout.at(place) or ()):
            free.setdefault(card, []).append((place, at))
    return (free[card].pop(0) if free.get(card) else None for card in cards)
