"""The skills that a drill can train, and which of them each kind of mistake calls for."""

from enum import StrEnum


class Skill(StrEnum):
    """The values are stored with a child's progress, beside the codes of refusals."""

    SPOT_SET = "spot-set"
    SPOT_RUN = "spot-run"
    NEAR_MISS = "near-miss"
    ADD = "add"
    CHOOSE_DRAW = "choose-draw"
    CHOOSE_DISCARD = "choose-discard"
    COUNT_POINTS = "count-points"
