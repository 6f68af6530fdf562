"""Work as a link or a file. A link has it after the `#`, which a browser never sends to the server."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit, urlunsplit

from tutor import folders
from tutor.cards.malformed import Malformed
from tutor.lessons.plans.files import BUILT_IN, built_in_plans
from tutor.progress.transfer.marker import WORK_FILE
from tutor.progress.work import packing
from tutor.progress.work.making import check_own_lessons, from_plan
from tutor.progress.work.model import Work, not_here
from tutor.progress.work.received import VERSION

MOST_LINK = 8000  # signs
MOST_ADDRESS = 200
WORK_LINK = re.compile(r"[^#]*#v([0-9]{1,4})/", re.IGNORECASE)
_PACKED, _IN_A_FILE = "z/", "file"
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*(:[0-9]{1,5})?")


class InAFile(Exception):
    """The link only leads to the app. The work was too long for it."""

    def __init__(self, language: str) -> None:
        self.language = language


def write_link(address: str, work: Work) -> str:
    """It may be longer than `MOST_LINK`. What the app has already is only named, so that it can be typed."""
    if work.plan:
        rest = work.plan
    elif work.own or work.title:
        rest = _PACKED + packing.pack(replace(work, language="").content)
    else:
        rest = "+".join(_shortened(work.lessons))
    return f"{address}#v{VERSION}/{work.language}/{rest}"


def link_to_a_file(address: str, work: Work) -> str:
    return f"{address}#v{VERSION}/{work.language}/{_IN_A_FILE}"


def read_link(link: str) -> Work:
    """Only the fragment counts. Raises `InAFile`, or `Malformed` with the cause."""
    try:
        return _work_in(link)
    except (Malformed, OSError) as error:
        raise Malformed("The link cannot be opened. {why}", why=error) from None


def read_work(path: Path) -> Work:
    """Raises `Malformed`, which names the file and the cause."""
    try:
        work = Work.from_content(packing.read_file(path, WORK_FILE, VERSION))
        check_own_lessons(work)
    except (Malformed, OSError) as error:
        raise Malformed("“{file}” cannot be opened. {why}", file=path.name, why=error) from None
    return work


def tidy_address(typed: str) -> str:
    """Where the browser app is, from what a teacher types or pastes. Raises `Malformed`."""
    typed = typed.strip().partition("#")[0]
    error = Malformed("Write a web address, such as school.example/rummy")
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        raise error from None
    is_plain = typed.isprintable() and " " not in typed and len(typed) <= MOST_ADDRESS
    if not (is_plain and parts.scheme in ("http", "https") and _HOST.fullmatch(parts.netloc)):
        raise error
    path = parts.path.removesuffix("index.html")
    return urlunsplit(
        parts._replace(
            netloc=parts.netloc.lower(), path=path if path.endswith(("/", ".html")) else f"{path}/"
        )
    )


def reaches_only_this_device(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def _work_in(link: str) -> Work:
    if len(link) > MOST_LINK:
        raise Malformed("It is longer than {limit} signs.", limit=MOST_LINK)
    if not (start := WORK_LINK.match(link)):
        raise packing.damaged()
    packing.check_version(int(start[1]), VERSION)
    # A message may end a link with a full stop.
    language, _, rest = unquote(link[start.end() :]).lower().rstrip(" \r\n./").partition("/")
    if not rest:
        raise packing.damaged()
    if rest == _IN_A_FILE:
        raise InAFile(language)
    if rest.startswith(f"{BUILT_IN}/"):
        if not (plan := next((entry for entry in built_in_plans() if entry.id == rest), None)):
            raise not_here(rest)
        content = from_plan(plan, folders.LESSONS / BUILT_IN).content
    elif rest.startswith(_PACKED):
        content = packing.unpack(rest.removeprefix(_PACKED))
    else:
        content = {"lessons": _spelled_out(re.split("[+ ]", rest))}
    work = Work.from_content({**content, "language": language})
    check_own_lessons(work)
    return work


def _shortened(ids: tuple[str, ...]) -> list[str]:
    """A lesson in the same course as the one before it is written without the course."""
    courses = ["", *(id.partition("/")[0] for id in ids)]
    return [id.removeprefix(f"{before}/") for before, id in zip(courses, ids, strict=False)]


def _spelled_out(names: list[str]) -> list[str]:
    ids: list[str] = []
    for name in names:
        ids.append(name if "/" in name or not ids else f"{ids[-1].partition('/')[0]}/{name}")
    return ids
