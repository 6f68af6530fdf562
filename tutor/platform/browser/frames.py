"""Writes frames as JSON for web/renderer.js. Each image is described once, and then named by a number."""

import json
from itertools import count
from typing import assert_never

from tutor.ui.images import Blur, Frame, Group, Image, Label, Layer, Paint, Panel, Svg, Transformed

GENERATION = 1500  # images; those not used for this many new ones are forgotten


class FrameWriter:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._recent: dict[Image | Label, int] = {}
        self._older: dict[Image | Label, int] = {}
        self._new: list[dict[str, object]] = []

    def write(self, frame: Frame) -> str:
        """The page learns the `new` images in order, draws the `layers`, and then forgets some numbers."""
        layers, forget = [self._layer(layer) for layer in frame], []
        new, self._new = self._new, []
        if len(self._recent) > GENERATION:
            forget, self._older, self._recent = list(self._older.values()), self._recent, {}
        return json.dumps({"new": new, "layers": layers, "forget": forget}, check_circular=False)

    def _layer(self, layer: Layer) -> tuple[float, ...]:
        image, (x, y) = layer
        if isinstance(image, Transformed):  # it differs in every frame, so it gets no number of its own
            return self._number(image.image), x, y, *image.size, image.degrees, image.opacity
        return self._number(image), x, y

    def _number(self, image: Image | Label) -> int:
        number = self._recent.get(image)
        if number is None:
            number = self._older.pop(image, None)
            if number is None:
                description, number = self._describe(image), next(self._numbers)
                self._new.append({"number": number, **description})
            self._recent[image] = number
        return number

    def _describe(self, image: Image | Label) -> dict[str, object]:
        match image:
            case Label(text, font, colour):
                return {"kind": "label", "text": text, "font": font, "colour": css_colour(colour)}
            case Svg(size, body, box):
                return {"kind": "svg", "size": size, "body": body, "box": box}
            case Panel(size, colour, radius, border, border_colour):
                paints = {"colour": css_colour(colour), "edge": css_colour(border_colour or colour)}
                return {"kind": "panel", "size": size, "radius": radius, "border": border, **paints}
            case Blur(size, colour, radius, reach):
                shape = {"size": size, "radius": radius, "reach": reach}
                return {"kind": "blur", "colour": css_colour(colour), **shape}
            case Transformed(size, inner, degrees, opacity):
                change = {"size": size, "degrees": degrees, "opacity": opacity}
                return {"kind": "transformed", "image": self._number(inner), **change}
            case Group(size, parts, opaque, is_round):
                placed = [(self._number(part), x, y) for part, (x, y) in parts]
                return {"kind": "group", "size": size, "parts": placed, "opaque": opaque, "round": is_round}
        assert_never(image)


def css_colour(colour: Paint | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else ""
