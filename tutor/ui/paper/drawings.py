"""The app's images as SVG in a page."""

from typing import assert_never

import htpy as h
from markupsafe import Markup

from tutor.ui.art.svg import hexed
from tutor.ui.images import Blur, Group, Image, Label, Panel, Svg, Transformed


class Drawings:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def use(self, body: str, **attributes: str) -> h.Node:
        """`body` is our own SVG, never a user's text."""
        return h.use(href=f"#{self._ids.setdefault(body, f'd{len(self._ids)}')}", **attributes)

    def definitions(self) -> h.Node:
        """All that has been used so far."""
        groups = [h.g(id=name)[Markup(body)] for body, name in self._ids.items()]
        return h.svg(".drawings", aria_hidden="true")[h.defs[groups]]

    def picture(self, image: Image, css: str = "", margin: tuple[int, int] = (0, 0)) -> h.Node:
        """Without its outer `margin`."""
        (width, height), (left, top) = image.size, margin
        box = f"{left} {top} {width - 2 * left} {height - 2 * top}"
        return h.svg(class_=css, viewBox=box, stroke_linecap="round", stroke_linejoin="round")[
            self._part(image)
        ]

    def _part(self, image: Image | Label) -> h.Node:
        match image:
            case Svg((width, height), body, (across, down)):
                return self.use(body, transform=f"scale({width / across:.4f} {height / down:.4f})")
            case Label(text, font, colour):
                weight = "bold" if font.bold else None
                return h.text(
                    font_size=font.size, font_weight=weight, fill=hexed(colour), style="white-space:pre"
                )[text]
            case Panel((width, height), colour, radius, border, border_colour):
                return h.rect(
                    x=str(border / 2),
                    y=str(border / 2),
                    width=width - border,
                    height=height - border,
                    rx=min(radius, width // 2, height // 2),
                    fill=hexed(colour) if colour else "none",
                    stroke=hexed(border_colour) if border_colour else None,
                    stroke_width=border,
                )
            case Group((width, height), parts):
                placed = [h.g(transform=f"translate({x} {y})")[self._part(part)] for part, (x, y) in parts]
                if image.round:
                    name = f"round{width}"
                    disc = h.Element("clipPath")(id=name)[
                        h.circle(cx=width // 2, cy=width // 2, r=width // 2)
                    ]
                    return disc, h.g(clip_path=f"url(#{name})")[placed]
                return placed
            case Transformed((width, height), inner):
                scale = f"scale({width / inner.size[0]:.4f} {height / inner.size[1]:.4f})"
                return h.g(transform=scale)[self._part(inner)]
            case Blur():
                return None  # a shadow only greys the paper
            case _:
                assert_never(image)
