"""The state of a round. It is defined beside `Game`, since each refers to the other."""

from tutor.rules.game import Did, Event, Phase, State, with_item

__all__ = ["Did", "Event", "Phase", "State", "with_item"]
