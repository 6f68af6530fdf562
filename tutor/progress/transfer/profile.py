"""All that is known of one child, and how two devices' knowledge is merged."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, BaseModel, Field, model_validator

from tutor.progress.child import PICTURES, tidy_name
from tutor.progress.first_tries import FirstTries
from tutor.progress.results import MOST_FINISHED, MOST_MATCHES, MOST_STARS

MOST_LETTERS = 300
MOST_COUNT = 10**9

_Key = TypeVar("_Key")


def _short(text: str) -> str:
    """Pydantic's own limit refuses the name of a lesson file that is not UTF-8."""
    if len(text) > MOST_LETTERS:
        raise ValueError
    return text


def _possible(bits: tuple[int, int]) -> FirstTries:
    if not (tries := FirstTries(*bits)).is_possible:
        raise ValueError
    return tries


_Text = Annotated[str, AfterValidator(_short)]
_Id = Annotated[int, Field(strict=True, ge=0, lt=2**53)]
_Count = Annotated[int, Field(strict=True, ge=0, le=MOST_COUNT)]
_Stars = dict[_Text, Annotated[int, Field(strict=True, ge=1, le=MOST_STARS)]]

Tally = tuple[int, str, str]  # a device, a kind such as `won`, and a name such as `gin`


class Counts(BaseModel, frozen=True):
    """What one device has counted, by kind and name. Kinds from a later version are carried along."""

    device: _Id
    numbers: dict[_Text, dict[_Text, _Count]]

    @model_validator(mode="after")
    def _no_more_won_than_played(self) -> Self:
        played = self.numbers.get("played", {})
        if any(won > played.get(game, 0) for game, won in self.numbers.get("won", {}).items()):
            raise ValueError
        return self


class Profile(BaseModel, frozen=True):
    """`matches` and `finished` begin with the latest. A match and `setup` are checked when they are used."""

    id: Annotated[_Id, Field(gt=1)]
    name: Annotated[_Text, AfterValidator(tidy_name)]
    picture: _Text
    aliases: list[Annotated[_Id, Field(gt=1)]] = []  # the same child's ids on other devices
    stars: _Stars = {}
    reset_stars: _Stars = {}
    first_tries: dict[_Text, Annotated[tuple[_Id, _Id], AfterValidator(_possible)]] = {}  # tried and right
    place: tuple[_Text, _Count] | None = None
    counts: list[Counts] = []
    rewards: list[tuple[_Text, _Text]] = []
    hat: _Text = ""
    back: _Text = ""
    setup: str | None = None
    matches: Annotated[list[tuple[_Id, str]], Field(max_length=MOST_MATCHES)] = []
    finished: Annotated[list[_Id], Field(max_length=MOST_FINISHED)] = []

    @property
    def shown_picture(self) -> str:
        return self.picture if self.picture in PICTURES else PICTURES[0]

    @property
    def has_results(self) -> bool:
        return bool(self.stars or self.reset_stars or self.counts or self.matches)

    def tallies(self) -> Iterator[tuple[Tally, int]]:
        for counts in self.counts:
            for kind, numbers in counts.numbers.items():
                for name, number in numbers.items():
                    yield (counts.device, kind, name), number

    def known_as(self, id: int) -> "Profile":
        """The same child under another id, with what was counted here kept apart from what was counted there.

        Both call their own device 0. `device ^ id` is kept, so a device is the same one by any way round.
        """
        if id == self.id:
            return self
        tallies = {(device ^ self.id ^ id, kind, name): n for (device, kind, name), n in self.tallies()}
        aliases = sorted({*self.aliases, self.id} - {id})
        return self.model_copy(update={"id": id, "aliases": aliases, "counts": by_device(tallies)})

    def merged(self, other: "Profile") -> "Profile":
        """No result falls, and merging `other` again changes nothing. Choices, such as the name, stay."""
        finished = list(dict.fromkeys([*self.finished, *other.finished]))
        changes = {
            "name": self.name or other.name,
            "aliases": sorted({*self.aliases, *other.aliases}),
            "stars": _highest([*self.stars.items(), *other.stars.items()]),
            "reset_stars": _highest([*self.reset_stars.items(), *other.reset_stars.items()]),
            "first_tries": self._first_tries_with(other),
            "place": self._place_with(other),
            "counts": by_device(_highest([*self.tallies(), *other.tallies()])),
            "rewards": sorted({*self.rewards, *other.rewards}),
            "hat": self.hat or other.hat,
            "back": self.back or other.back,
            "setup": self.setup or other.setup,
            "matches": self._matches_with(other, finished),
            "finished": finished[:MOST_FINISHED],
        }
        return self.model_copy(update=changes)

    def _first_tries_with(self, other: "Profile") -> dict[str, FirstTries]:
        found: dict[str, FirstTries] = {}
        for lesson, bits in (*self.first_tries.items(), *other.first_tries.items()):
            found[lesson] = FirstTries(*bits).merged(found.get(lesson, FirstTries()))
        return found

    def _place_with(self, other: "Profile") -> tuple[str, int] | None:
        """The other's, if the child got further there."""
        if not (self.place and other.place):
            return self.place or other.place
        if other.stars.keys() - self.stars.keys():
            return other.place
        is_same_lesson = self.place[0] == other.place[0] and self.place[0] not in self.stars
        return max(self.place, other.place) if is_same_lesson else self.place

    def _matches_with(self, other: "Profile", finished: list[int]) -> list[tuple[int, str]]:
        """New matches come first, as far as there is room. A match's text grows with every move."""
        ours, theirs = ({id: text for id, text in of.matches if id not in finished} for of in (self, other))
        new = [(id, text) for id, text in theirs.items() if id not in ours]
        kept = [(id, max(text, theirs.get(id, ""), key=len)) for id, text in ours.items()]
        return [*new[: MOST_MATCHES - len(kept)], *kept]


def by_device(tallies: Mapping[Tally, int]) -> list[Counts]:
    devices: dict[int, dict[str, dict[str, int]]] = {}
    for (device, kind, name), number in sorted(tallies.items()):
        devices.setdefault(device, {}).setdefault(kind, {})[name] = number
    return [Counts.model_construct(device=device, numbers=numbers) for device, numbers in devices.items()]


def _highest(numbers: Iterable[tuple[_Key, int]]) -> dict[_Key, int]:
    highest: dict[_Key, int] = {}
    for key, number in numbers:
        highest[key] = max(number, highest.get(key, 0))
    return highest
