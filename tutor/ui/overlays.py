"""What is drawn over any screen: the dimming under a dialog, the focus ring, the teacher's large pointer."""

from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.geometry import Point, Rect, Size
from tutor.ui.images import Frame, Group, Layer, Panel, centred
from tutor.ui.metrics import Metrics

_DIM = (0, 4, 9, 114)


def dimmed(size: Size, frame: Frame) -> Layer:
    return Group(size, (*frame, (Panel(size, _DIM), (0, 0))), opaque=True), (0, 0)


def focus_ring(rect: Rect, metrics: Metrics) -> Frame:
    """Dark and light together, so that it shows on any ground."""
    width = metrics.px(4)

    def ring(grow: int, thickness: int, colour: theme.Colour) -> Layer:
        size = (rect.width + 2 * grow, rect.height + 2 * grow)
        return centred(Panel(size, None, metrics.radius + grow, thickness, colour), rect.center)

    return [ring(width + 2, width + 4, theme.INK), ring(width, width, theme.SKY)]


def big_pointer(at: Point, metrics: Metrics) -> Layer:
    size = metrics.px(110)
    return figures.pointer(size), (at[0] - size // 2, at[1])


def blank(size: Size) -> Layer:
    return Panel(size, (0, 0, 0)), (0, 0)
