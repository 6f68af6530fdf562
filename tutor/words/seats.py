"""What to call the people at the table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Names:
    """A name for each seat. `you` is the seat that is spoken to, which needs sentences of its own."""

    names: tuple[str, ...]
    you: int | None = 0

    def __getitem__(self, seat: int) -> str:
        return self.names[seat]
