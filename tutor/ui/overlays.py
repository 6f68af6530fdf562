"""What is drawn over any screen: the dimming under a dialog, and the marks of the focus and the pointer."""

from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.geometry import Point, Rect, Size
from tutor.ui.images import Frame, Group, Layer, Panel, centred
from tutor.ui.metrics import Metrics

_DIM = (0, 4, 9, 114)
_PRESS = (255, 255, 255, 70)


def dimmed(size: Size, frame: Frame) -> Layer:
    return Group(size, (*frame, (Panel(size, _DIM), (0, 0))), opaque=True), (0, 0)


def focus_ring(rect: Rect, metrics: Metrics) -> Frame:
    """Dark and light together, so that it shows on any ground."""
    width = metrics.px(4)

    def ring(grow: int, thickness: int, colour: theme.Colour) -> Layer:
        size = (rect.width + 2 * grow, rect.height + 2 * grow)
        return centred(Panel(size, None, metrics.radius + grow, thickness, colour), rect.center)

    return [ring(width + 2, width + 4, theme.INK), ring(width, width, theme.SKY)]


def press_mark(at: Point, metrics: Metrics) -> Layer:
    """Wider than a finger, and cheap to draw, so that a slow device shows at once that it felt the touch."""
    size = metrics.px(64)
    return centred(Panel((size, size), _PRESS, size, metrics.px(4), theme.SKY), at)


def big_pointer(at: Point, metrics: Metrics) -> Layer:
    size = metrics.px(110)
    return figures.pointer(size), (at[0] - size // 2, at[1])


def blank(size: Size) -> Layer:
    return Panel(size, (0, 0, 0)), (0, 0)
