"""Pictures that fill a page each, such as diplomas."""

from collections.abc import Iterable

import htpy as h

from tutor.ui.images import Image
from tutor.ui.paper.document import Document, Part
from tutor.ui.paper.printout import Printout
from tutor.ui.theme import CardStyle
from tutor.words.language import _

HEIGHT = 2970  # to draw an A4 picture at: ten to a millimetre
_MARGIN = (90, 90)  # that the picture leaves white


def picture_pages(title: str, pictures: Iterable[Image]) -> Printout:
    document = Document(CardStyle())
    sheets = [h.section(".sheet")[document.drawings.picture(each, "picture", _MARGIN)] for each in pictures]
    return document.printout(title, [Part(_("Print"), sheets)])
