"""The living things that finished stops add to the map.

A part that moves is a `<g poses="first;second">`, with a transform for each pose besides the resting one.
"""

import re

from tutor.ui.art.places.plans import place_of
from tutor.ui.art.svg import hexed, remembered, svg
from tutor.ui.images import Image

_BEATS_A_SECOND = 6
_MOVEMENT = (1, 2, 1, 2)  # a pose for each beat
_PERIOD = 48  # beats from one movement to the next
_STAGGER = 19  # shares no factor with the period, so that neighbours move at different times
_OUTLINE = 2.2
_SHADOW = '<ellipse cx="50" cy="96" rx="33" ry="3.6" fill="#203040" opacity=".16"/>'


def inhabitant(course: str, number: int, size: int, now: float) -> Image:
    """What stop `number`, counted from 0, adds. It stands on the square's bottom edge."""
    names = place_of(course).inhabitants.split()
    beat = (int(now * _BEATS_A_SECOND) + (number + 1) * _STAGGER) % _PERIOD
    return _posed(course, names[number % len(names)], size, _MOVEMENT[beat] if beat < len(_MOVEMENT) else 0)


@remembered
def _posed(course: str, name: str, size: int, pose: int) -> Image:
    place = place_of(course)
    body = re.sub(
        r' poses="(.+?);(.+?)"',
        lambda poses: f' transform="{poses[pose]}"' if pose else "",
        place.drawing(name),
    )
    # The same shapes, a little wider and underneath, outline the whole animal against any ground.
    wider = re.sub(
        r'stroke="#\w+" stroke-width="(.+?)"',
        lambda line: f'stroke-width="{float(line[1]) + _OUTLINE:g}"',
        body,
    )
    outline = f'<g stroke="{hexed(place.outline)}" stroke-width="{_OUTLINE}">{wider}</g>'
    return svg(
        f'{_SHADOW}<g transform="translate(4 6.5) scale(.92)">{outline}{body}</g>', (size, size), (100, 100)
    )
