"""What each place is made of. The drawings are in assets/art/places."""

from typing import NamedTuple

from tutor.ui.art.svg import expanded
from tutor.ui.images import Paint

# A drawing, how far across the window it stands, how far down, and its size (see `backdrops._unit`).
Thing = tuple[str, float, float, float]


class Place(NamedTuple):
    sheet: str
    sky: tuple[Paint, ...]  # from the top down
    ground: tuple[Paint, Paint]  # far and near
    shore: Paint  # the ground's far edge
    hilly: float  # 0 is flat
    road: tuple[Paint, Paint]  # the road and its edge
    outline: Paint  # of the inhabitants
    in_the_sky: tuple[Thing, ...]  # down is the centre's share of the sky's height
    far: tuple[Thing, ...]  # down is how far the foot is below the horizon, measured like the size
    near: tuple[Thing, ...]  # down is the foot's share of the ground's height
    strewn: tuple[str, ...]
    inhabitants: str  # with spaces between
    sky_band: str = ""  # a drawing that repeats across the sky

    def drawing(self, name: str) -> str:
        return expanded(name, ("places/common", f"places/{self.sheet}"))


# fmt: off
_CLOUDS = (("cloud", 0.07, 0.36, 0.17), ("cloud", 0.42, 0.3, 0.12), ("cloud", 0.7, 0.42, 0.15),
           ("cloud", 0.97, 0.22, 0.13))
_MEADOW = Place(
    "meadow", sky=((120, 200, 246), (186, 228, 250), (255, 248, 220)),
    ground=((192, 228, 140), (146, 208, 108)), shore=(212, 238, 158), hilly=1.2,
    road=((255, 240, 200), (222, 186, 126)), outline=(92, 76, 60),
    in_the_sky=(("sun", 0.26, 0.3, 0.15), ("rainbow", 0.6, 0.3, 0.34), *_CLOUDS,
                ("balloon", 0.78, 0.26, 0.08)),
    far=(("apple-tree", 0.42, 0.006, 0.07), ("bush", 0.44, 0.008, 0.04),
         ("spruce", 0.575, 0.006, 0.06), ("birch", 0.765, 0.006, 0.09), ("cottage", 0.885, 0.012, 0.11)),
    near=(("birch", 0.1, 0.05, 0.17), ("apple-tree", 0.005, 0.17, 0.29), ("spruce", 0.945, 0.06, 0.16),
          ("apple-tree", 1, 0.16, 0.26), ("bush", 0, 0.24, 0.12), ("bush", 0.995, 0.48, 0.12),
          ("toadstools", 0.018, 0.52, 0.055), ("flowers", 0.982, 0.7, 0.08), ("flowers", 0.015, 0.78, 0.09),
          ("bush", 0, 1.03, 0.22), ("bush", 1, 1.03, 0.24), ("flowers", 0.08, 1.01, 0.11),
          ("flowers", 0.91, 1.01, 0.1)),
    strewn=("tuft", "tuft", "blossom", "buttercups"),
    inhabitants="lamb rabbit butterfly hedgehog ladybird duckling sunflower frog fawn bee snail mouse "
                "blue-tit mole caterpillar dragonfly",
)
_FARM = Place(
    "farm", sky=((132, 196, 240), (204, 230, 246), (255, 236, 200)),
    ground=((204, 222, 128), (160, 198, 96)), shore=(244, 228, 172), hilly=0.9,
    road=((250, 228, 184), (196, 150, 98)), outline=(92, 68, 56),
    in_the_sky=(("sun", 0.29, 0.26, 0.14), ("cloud", 0.42, 0.2, 0.12), ("cloud", 0.7, 0.2, 0.13), _CLOUDS[3]),
    far=(("sailboat", 0.36, -0.016, 0.06), ("sailboat", 0.64, -0.024, 0.04), ("birch", 0.79, 0.016, 0.1),
         ("cottage", 0.885, 0.02, 0.11), ("fence", 0.15, 0.026, 0.055), ("fence", 0.182, 0.026, 0.055)),
    near=(("birch", 0.005, 0.06, 0.2), ("barn", 0.06, 0.09, 0.21), ("spruce", 0.935, 0.05, 0.15),
          ("apple-tree", 0.995, 0.15, 0.26), ("hay", 0.012, 0.2, 0.08), ("tractor", 0.975, 0.3, 0.11),
          ("fence", 0.005, 0.5, 0.1), ("hay", 0.995, 0.66, 0.1), ("wheat", 0.015, 0.76, 0.1),
          ("bush", 0, 1.03, 0.2), ("wheat", 0.075, 1.02, 0.14), ("wheat", 0.93, 1.02, 0.13),
          ("wheat", 0.985, 1.03, 0.2)),
    strewn=("tuft", "tuft", "tuft", "blossom"),
    inhabitants="cow pig hen horse chick cat goat goose dog rooster donkey duck",
)
_FOREST = Place(
    "forest", sky=((160, 204, 232), (255, 230, 196), (255, 208, 150)),
    ground=((238, 212, 120), (214, 188, 92)), shore=(236, 218, 132), hilly=1,
    road=((255, 242, 212), (178, 116, 66)), outline=(88, 54, 40),
    in_the_sky=(("sun", 0.29, 0.32, 0.17), *_CLOUDS[:2], ("gulls", 0.52, 0.26, 0.07)),
    far=(("spruce", 0.16, 0.012, 0.13), ("yellow-birch", 0.21, 0.012, 0.11), ("maple", 0.4, 0.008, 0.09),
         ("yellow-birch", 0.59, 0.008, 0.09), ("oak", 0.8, 0.012, 0.12), ("spruce", 0.85, 0.014, 0.14)),
    near=(("oak", 0.09, 0.05, 0.2), ("maple", 0.005, 0.17, 0.33), ("maple", 0.92, 0.05, 0.19),
          ("oak", 1, 0.17, 0.32), ("heather", 0.005, 0.24, 0.12), ("spruce", 0.99, 0.52, 0.2),
          ("yellow-birch", 0.012, 0.6, 0.22), ("stump", 0.982, 0.72, 0.09),
          ("toadstools", 0.02, 0.76, 0.07), ("heather", 0, 1.03, 0.22), ("heather", 1, 1.03, 0.24),
          ("toadstools", 0.09, 1, 0.09)),
    strewn=("red-leaf", "red-leaf", "yellow-leaf", "tuft"),
    inhabitants="squirrel badger moose fox robin bear",
)
_MOUNTAINS = Place(
    "mountains", sky=((26, 32, 92), (48, 66, 140), (132, 120, 196)),
    ground=((204, 216, 246), (222, 234, 252)), shore=(236, 242, 255), hilly=1.4,
    road=((255, 255, 255), (140, 164, 216)), outline=(76, 84, 132),
    in_the_sky=(*(("stars", 0.06 + 0.125 * step, 0.3 + 0.12 * (step % 3), 0.19) for step in range(8)),
                ("moon", 0.29, 0.3, 0.13)),
    far=(("snowy-spruce", 0.15, 0.012, 0.09), ("snowy-spruce", 0.4, 0.008, 0.06),
         ("snowy-spruce", 0.425, 0.01, 0.045), ("snowy-spruce", 0.77, 0.01, 0.08),
         ("lodge", 0.885, 0.018, 0.12)),
    near=(("snowy-spruce", 0.07, 0.06, 0.18), ("snowy-spruce", 0.01, 0.17, 0.29),
          ("snowy-spruce", 0.94, 0.06, 0.16), ("snowy-spruce", 0.995, 0.17, 0.27),
          ("snowman", 0.022, 0.48, 0.12), ("snowy-spruce", 0.995, 0.6, 0.17), ("drift", 0.01, 0.72, 0.12),
          ("snowy-spruce", 0, 1.06, 0.26), ("snowy-spruce", 1, 1.06, 0.28), ("drift", 0.07, 1.03, 0.16),
          ("drift", 0.93, 1.03, 0.16)),
    strewn=("sparkle", "sparkle", "drift"),
    inhabitants="reindeer polar-bear bullfinch husky snowy-owl lemming hare musk-ox arctic-fox ptarmigan",
    sky_band="northern-lights",
)
_HARBOUR = Place(
    "harbour", sky=((128, 192, 238), (200, 228, 246), (255, 232, 214)),
    ground=((240, 218, 190), (226, 194, 164)), shore=(168, 120, 84), hilly=0,
    road=((255, 248, 230), (160, 136, 118)), outline=(64, 64, 88),
    in_the_sky=(("sun", 0.29, 0.32, 0.16), *_CLOUDS, ("gulls", 0.48, 0.36, 0.07), ("gulls", 0.8, 0.3, 0.06)),
    far=(("sailboat", 0.5, -0.034, 0.045), ("trawler", 0.32, -0.008, 0.115), ("sailboat", 0.68, -0.012, 0.08),
         ("lighthouse", 0.85, -0.012, 0.17), ("bollard", 0.24, 0.016, 0.036), ("bollard", 0.42, 0.016, 0.036),
         ("bollard", 0.6, 0.016, 0.036), ("bollard", 0.78, 0.016, 0.036)),
    near=(("wharf", 0.06, 0.07, 0.24), ("wharf", 0.995, 0.08, 0.22), ("cargo", 0.015, 0.2, 0.1),
          ("lamp", 0.975, 0.36, 0.19), ("lifebuoy", 0.018, 0.5, 0.11), ("anchor", 0.982, 0.68, 0.1),
          ("lamp", 0.015, 0.84, 0.2), ("cargo", 0.025, 1.02, 0.16), ("cargo", 0.985, 1.02, 0.18)),
    strewn=("cobbles", "pale-cobbles"),
    inhabitants="gull seal puffin ships-cat lobster otter pelican fish walrus pigeon",
)
_BEACH = Place(
    "beach", sky=((88, 190, 246), (160, 222, 250), (240, 250, 240)),
    ground=((252, 230, 172), (246, 212, 140)), shore=(255, 255, 255), hilly=0.8,
    road=((255, 252, 240), (214, 164, 104)), outline=(112, 76, 60),
    in_the_sky=(("sun", 0.29, 0.32, 0.17), *_CLOUDS[:3], ("gulls", 0.57, 0.36, 0.07)),
    far=(("sailboat", 0.38, -0.03, 0.075), ("sailboat", 0.63, -0.055, 0.04), ("huts", 0.86, 0.04, 0.12)),
    near=(("palm", 0.085, 0.07, 0.2), ("palm", 0.02, 0.17, 0.32), ("palm", 0.985, 0.15, 0.3),
          ("rocks", 0.005, 0.22, 0.08), ("parasol", 0.985, 0.46, 0.15), ("sandcastle", 0.02, 0.54, 0.11),
          ("ball", 0.982, 0.7, 0.07), ("shell", 0.02, 0.76, 0.04), ("rocks", 0.015, 1.02, 0.16),
          ("sandcastle", 0.97, 1.01, 0.16)),
    strewn=("ripple", "ripple", "ripple", "shell"),
    inhabitants="crab turtle starfish octopus flamingo dolphin parrot hermit-crab clam whale",
)
# fmt: on

PLACES = {
    "kids": _MEADOW,
    "basic": _FARM,
    "tactics": _FOREST,
    "arithmetic": _MEADOW,
    "gin": _MOUNTAINS,
    "liverpool": _HARBOUR,
    "rummikub": _BEACH,
    "own": _MEADOW,
}


def place_of(course: str) -> Place:
    """A course or a game with no place of its own is in the meadow."""
    return PLACES.get(course, _MEADOW)
