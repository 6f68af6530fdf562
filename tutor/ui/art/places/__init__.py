"""Each course's own place: the map's landscape, what lives in it, and the table's background."""

from tutor.ui.art.places.backdrops import CLOTH_SIDE, CLOTH_TOP, HORIZON, landscape, table
from tutor.ui.art.places.inhabitants import inhabitant
from tutor.ui.art.places.plans import PLACES

__all__ = ["CLOTH_SIDE", "CLOTH_TOP", "HORIZON", "ROAD", "inhabitant", "landscape", "table"]

ROAD = {course: place.road for course, place in PLACES.items()}
