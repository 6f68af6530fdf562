"""Rays, banners and silhouettes."""

import cmath
import math
import re

from tutor.ui.art.svg import drawing, hexed, mixed, painted, remembered, svg
from tutor.ui.images import Group, Image, Label, Paint, Panel, Svg, Transformed

_COLOUR = re.compile(r'(?<==")#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?=")')
_RAYS = 14
BANNER_HEIGHT = 0.22  # of its width


@remembered
def rays(size: int, ground: Paint, light: Paint) -> Image:
    """A disc with rays from its middle."""
    rim = [
        cmath.rect(50, (step - 0.5) * math.pi / _RAYS - math.pi / 2) + 50 + 50j for step in range(2 * _RAYS)
    ]
    wedges = "".join(
        f"M50 50L{a.real:.2f} {a.imag:.2f}A50 50 0 0 1 {b.real:.2f} {b.imag:.2f}Z"
        for a, b in zip(rim[::2], rim[1::2], strict=True)
    )
    disc = f'<circle cx="50" cy="50" r="50" {painted("fill", ground)}/>'
    return svg(f'{disc}<path d="{wedges}" {painted("fill", light)}/>', (size, size), (100, 100))


@remembered
def banner(width: int, colour: Paint) -> Image:
    """Its words go on the middle three quarters of the width, and the top four fifths of the height."""
    body = drawing("album-banner", ink=hexed(colour), dark=hexed(mixed(colour, (20, 10, 30), 0.28)))
    return svg(body, (width, round(width * BANNER_HEIGHT)), (100, 100 * BANNER_HEIGHT))


@remembered
def silhouette(image: Image, dark: Paint, light: Paint) -> Image:
    """`image` with black turned to `dark`, white to `light`, and every other colour to a shade between."""

    def shade(colour: Paint) -> Paint:
        return (*mixed(dark, light, sum(colour[:3]) / 765), *colour[3:])

    def replaced(found: re.Match[str]) -> str:
        digits = found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1])
        return hexed(shade(tuple(bytes.fromhex(digits))))

    match image:
        case Svg():
            return image._replace(body=f'<g fill="{hexed(dark)}">{_COLOUR.sub(replaced, image.body)}</g>')
        case Group():
            return image._replace(
                parts=tuple(
                    (silhouette(p, dark, light), at) for p, at in image.parts if not isinstance(p, Label)
                )
            )
        case Panel():
            border = image.border_colour and shade(image.border_colour)
            return image._replace(colour=image.colour and shade(image.colour), border_colour=border)
        case Transformed():
            return image._replace(image=silhouette(image.image, dark, light))
        case _:
            return image
