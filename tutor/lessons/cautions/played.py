"""A step as it was written, and as it was played."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tutor.cards.card import Cards
from tutor.lessons.board import Board
from tutor.lessons.extract import texts
from tutor.lessons.model import Step


@dataclass(frozen=True, slots=True)
class PlayedStep:
    step: Step
    written: Mapping[str, Any]
    start: Board
    end: Board

    def said(self, key: str) -> list[str]:
        """The text under `key`, in each language that it is written in."""
        return [text for _where, text in texts(self.written.get(key), (key,))]

    @property
    def in_view(self) -> Cards:
        """Every card that is not in the stock, at the start or at the end."""
        cards = sum(self.start.rows, self.start.hand)
        for board in (self.start, self.end):
            if board.on_table:
                state = board.table
                cards += sum((*state.hands, *(meld.cards for meld in state.table)), state.discard)
        return cards
