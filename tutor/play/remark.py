"""Something that the guide says, kept so that it can be said again in another language."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.cards.card import Cards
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

    def on(self, scene: Scene) -> Scene:
        """The scene with this remark's speech, cards and arrow in place of its own."""
        return replace(
            scene,
            speech=self.speech(),
            mood=self.mood,
            faults=self.faults,
            lit=self.lit,
            # After a mistake the child needs to see where to go more than ever.
            lit_areas=scene.lit_areas if self.mood is Mood.OOPS else self.lit_areas,
            arrow=self.arrow,
        )


def say(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def briefly(*sentences: str) -> str:
    """As many of the last sentences as a child will read."""
    while len(sentences) > 1 and len(say(*sentences)) > SHORT:
        sentences = sentences[1:]
    return say(*sentences)
