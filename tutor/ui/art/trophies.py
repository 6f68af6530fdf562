"""The ladder's cups. Each has the animal's face and the game's emblem, and the metal rises with the rung."""

from tutor.ui.art import characters, figures
from tutor.ui.art.svg import drawing, remembered, svg
from tutor.ui.images import Group, Image, centred

_BRONZE = {"light": "#f8d0a4", "metal": "#dc9254", "dark": "#9c5a2c"}
_SILVER = {"light": "#ffffff", "metal": "#ccd6e2", "dark": "#7c8aa0"}
_GOLD = {"light": "#fff3c4", "metal": "#ffc842", "dark": "#d8921c"}
_METALS = dict(zip(figures.PLAYERS, (_BRONZE, _BRONZE, _SILVER, _SILVER, _GOLD, _GOLD), strict=True))


@remembered
def trophy(game: str, animal: str, size: int) -> Image:
    crown = drawing("trophy-crown") if animal == figures.PLAYERS[-1] else ""
    cup = svg(crown + drawing("trophy", **_METALS[animal]), (size, size), (100, 100))
    face = centred(characters.portrait(animal, size * 38 // 100), (size / 2, size * 0.4))
    emblem = centred(figures.emblem(game, size * 22 // 100), (size / 2, size * 0.86))
    return Group((size, size), ((cup, (0, 0)), face, emblem))
