"""Text from a user or a file, made safe to store and show."""


def one_line(text: str) -> str:
    """With single spaces, and nothing that cannot be printed."""
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()
