"""A box with one line that is being typed, and a cursor after it."""

from collections.abc import Callable

from tutor.ui import theme
from tutor.ui.geometry import Rect
from tutor.ui.page import Page, TextField

_MOST_SHOWN = 200


def place_field(
    page: Page, rect: Rect, label: str, text: str, edit: Callable[[str], None], placeholder: str = ""
) -> None:
    """Of a text that is too long, the end is shown."""
    metrics, gap = page.metrics, page.metrics.gap
    page.panel(rect, theme.WHITE, border=theme.SKY)
    inside = rect.inflate(-3 * gap, -gap)
    page.text_field = TextField(inside, label, text, metrics.text, edit, placeholder)
    # Spaces that do not break keep it on one line, and a last one moves the cursor.
    shown = text[-_MOST_SHOWN:].replace(" ", "\xa0")
    while page.measure(shown).width > inside.width - gap:
        shown = f"…{shown[2:]}"
    written = page.text(inside, shown, anchor="midleft", trim=True)
    cursor = Rect(0, 0, metrics.px(3), metrics.text)
    page.panel(cursor.move_to(midleft=(written.right + metrics.px(2), inside.centery)), theme.INK)
    if placeholder and not text:
        page.text(inside.inflate(-2 * gap, 0), placeholder, theme.MUTED, anchor="midleft", trim=True)
