"""Places on the table, as a child points at them."""

from enum import StrEnum
from typing import NamedTuple

END = -1


class Zone(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"
    HAND = "hand"
    ROW = "row"  # a meld, or a place to build one
    TABLE = "table"  # the cloth between the rows
    SEAT = "seat"  # another player
    SHOWN = "shown"  # only to look at


class Spot(NamedTuple):
    """A card's place, or with `at` as `END` the whole of a hand, row or seat."""

    zone: Zone
    row: int = 0
    at: int = END

    def card(self, at: int) -> "Spot":
        return Spot(self.zone, self.row, at)

    @property
    def whole(self) -> "Spot":
        return Spot(self.zone, self.row)


STOCK, DISCARD, HAND, TABLE = (Spot(zone) for zone in (Zone.STOCK, Zone.DISCARD, Zone.HAND, Zone.TABLE))
