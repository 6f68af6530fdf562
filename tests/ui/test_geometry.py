"""Our rectangles against pygame's, which have the same names and meanings."""

import pygame
from hypothesis import given
from hypothesis import strategies as st

from tutor.ui.geometry import Rect, take

PLACE, SIDE = st.integers(-50, 50), st.integers(1, 60)
BOXES = st.tuples(PLACE, PLACE, SIDE, SIDE)
ANCHORS = "topleft midtop topright midleft center midright bottomleft midbottom bottomright"


@given(BOXES, BOXES, PLACE, PLACE)
def test_a_rect_agrees_with_pygame(box, other, x, y):
    ours, theirs = Rect(*box), pygame.Rect(box)
    for anchor in ANCHORS.split():
        assert getattr(ours, anchor) == getattr(theirs, anchor)
        assert ours.move_to(**{anchor: (x, y)}).box == tuple(theirs.move_to(**{anchor: (x, y)}))
    assert ours.inflate(x, y).box == tuple(theirs.inflate(x, y))
    assert ours.union(Rect(*other)).box == tuple(theirs.union(other))
    assert ours.clamp(Rect(*other)).box == tuple(theirs.clamp(other))
    assert ours.colliderect(Rect(*other)) == theirs.colliderect(other)
    assert ours.contains(Rect(*other)) == theirs.contains(other)
    assert ours.collidepoint((x, y)) == theirs.collidepoint((x, y))


def test_taking_a_strip_leaves_the_rest_beyond_a_gap():
    area = Rect(0, 0, 100, 100)
    strips = [take(area, side, 10, 5).box for side in ("top", "left", "bottom", "right")]
    assert strips == [(0, 0, 100, 10), (0, 15, 10, 85), (15, 90, 85, 10), (90, 15, 10, 70)]
    assert area.box == (15, 15, 70, 70)
