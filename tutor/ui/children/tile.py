"""A button with room for more than a word, and what a child is called on it."""

from collections.abc import Hashable

from tutor.progress.child import Child
from tutor.ui.buttons import Tone
from tutor.ui.geometry import Rect
from tutor.ui.page import Action, Control, Page
from tutor.words.language import _


def name_of(child: Child) -> str:
    return child.name or _("No name")


def tile(page: Page, key: Hashable, rect: Rect, label: str, action: Action, tone: Tone = Tone.PLAIN) -> Rect:
    """Returns its face. What is put there needs `owner=key`, to sink with it when it is pressed."""
    metrics, (colour, edge, _ink) = page.metrics, tone.value
    face = Rect(*rect.topleft, rect.width, rect.height - metrics.px(4))
    page.panel(rect, edge)
    page.panel(face.inflate(-2 * metrics.px(1), -2 * metrics.px(1)), colour, owner=key)
    page.controls.append(Control(key, rect.copy(), label, action, is_button=True))
    return face
