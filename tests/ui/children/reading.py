from tutor.ui.page import Text


def words(page):
    """Each text on the page. A card that is drawn in one would show as `<7H>`."""
    return [
        " ".join(
            "".join(p if isinstance(p, str) else f"<{p}>" for p in line) for line in item.paragraph.lines
        )
        for item in page.items
        if isinstance(item, Text)
    ]
