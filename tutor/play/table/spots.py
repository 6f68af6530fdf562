"""Places on the table, as a child points at them."""

from enum import StrEnum
from functools import lru_cache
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
        return _spot(self.zone, self.row, at)

    @property
    def whole(self) -> "Spot":
        return _spot(self.zone, self.row)


_spot = lru_cache(maxsize=1024)(Spot)  # a layout names every card's place, and finding one is quicker
STOCK, DISCARD, HAND, TABLE = (Spot(zone) for zone in (Zone.STOCK, Zone.DISCARD, Zone.HAND, Zone.TABLE))
