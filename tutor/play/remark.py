"""Something that the guide says, kept so that it can be said again in another language."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.cards.card import Card, Cards
from tutor.lessons.signs import Sign, Signs
from tutor.play.scene import Area, Mood, Scene
from tutor.rules.moves import Move

SHORT = 150


@dataclass(frozen=True, slots=True)
class Remark:
    """A hint, an answer or a correction, with what it lights up. It lasts until the next action."""

    speech: Callable[[], str]
    mood: Mood = Mood.TALK
    faults: Cards = ()
    lit: Cards = ()
    lit_areas: frozenset[Area] = frozenset()
    arrow: Move | None = None
    lit_seats: frozenset[int] = frozenset()
    picks: Cards = ()
    lit_choice: int | None = None
    shows_sum: bool = False
    signs: Signs = ()
    stock_at_fault: bool = False
    seat_at_fault: int | None = None
    arrow_goes_on: bool = False

    @property
    def shows_something(self) -> bool:
        marks = self.lit or self.lit_areas or self.lit_seats or self.arrow or self.picks or self.shows_sum
        return bool(marks) or self.lit_choice is not None

    def signs_beside(self, asked: Signs) -> Signs:
        """A crossed-out try is followed by what is still asked. Other signs take its place."""
        if not (self.mood is Mood.OOPS and len(self.signs) <= 2 and self.signs[-1:] == (Sign.NO,)):
            return self.signs or asked
        if len(asked) > 2 and all(isinstance(sign, Card) for sign in asked):
            return asked  # a row to copy, which is needed now more than ever
        wanted = asked[asked.index(Sign.NO) + 1 :] if Sign.NO in asked else asked
        if self.signs[0] not in wanted:
            return (*self.signs, *wanted[:3])
        if Sign.OR not in wanted:
            return self.signs
        first, second = wanted[: wanted.index(Sign.OR)], wanted[wanted.index(Sign.OR) + 1 :]
        return (*self.signs, *(second if self.signs[0] in first else first))

    def on(self, scene: Scene) -> Scene:
        """The scene with this remark's speech, cards and arrow in place of its own."""
        return scene._replace(
            speech=self.speech(),
            mood=self.mood,
            faults=self.faults,
            stock_at_fault=self.stock_at_fault,
            lit=self.lit,
            # After a mistake the child needs to see where to go more than ever.
            lit_areas=scene.lit_areas if self.mood is Mood.OOPS else self.lit_areas,
            arrow=self.arrow,
            arrow_goes_on=self.arrow_goes_on,
            signs=self.signs_beside(scene.signs),
        )


def without_reading(hints: list[Remark]) -> list[Remark]:
    """The rungs that show something. The first keeps the words of the question that it replaces."""
    first, *rest = [hint for hint in hints if hint.shows_something] or hints
    return [replace(first, speech=hints[0].speech), *rest] if rest else [first]


def say(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def briefly(*sentences: str) -> str:
    """As many of the last sentences as a child will read."""
    while len(sentences) > 1 and len(say(*sentences)) > SHORT:
        sentences = sentences[1:]
    return say(*sentences)
