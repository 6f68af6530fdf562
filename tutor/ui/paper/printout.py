"""A finished page to print."""

import re
from collections.abc import Generator
from typing import NamedTuple

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.\x00-\x1f]')


class Printout(NamedTuple):
    title: str
    html: str

    @property
    def file_name(self) -> str:
        return f"{' '.join(_NOT_IN_FILE_NAMES.sub(' ', self.title).split())[:80]}.html"


# Work that pauses between short pieces, so that frames can be drawn.
Making = Generator[None, None, Printout]
