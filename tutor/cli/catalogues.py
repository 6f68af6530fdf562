"""Brings the `.po` files up to date with the source: `python -m tutor.cli.catalogues LANG [FOLDER...]`."""

import sys
from collections.abc import Iterable
from pathlib import Path

from babel.messages import pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from tutor import folders

_CHECKOUT = folders.LOCALE.parent
_KEYWORDS = {**DEFAULT_KEYWORDS, "Malformed": None, "TooMuchWork": None, "Caution": None}
_EXTRACTORS = {".py": "python", ".yaml": "tutor.lessons.extract:extract"}


def source_folders() -> list[Path]:
    files = [*(_CHECKOUT / "tutor").glob("*/**/*.py"), *folders.LESSONS.glob("*/*.yaml")]
    return sorted({path.parent for path in files})


def catalogue_path(folder: Path, language: str, root: Path = folders.LOCALE) -> Path:
    return root / language / "LC_MESSAGES" / f"{'.'.join(folder.relative_to(_CHECKOUT).parts)}.po"


def template(folder: Path) -> Catalog:
    """The messages in the files directly in `folder`."""
    messages = Catalog()
    for path in sorted(folder.iterdir()):
        if path.suffix in _EXTRACTORS:
            found = extract_from_file(_EXTRACTORS[path.suffix], path, _KEYWORDS, ["Translators:"])
            for _line, message, comments, context in found:
                messages.add(message, locations=[(path.name, 0)], auto_comments=comments, context=context)
    return messages


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def update(language: str, sources: Iterable[Path], root: Path = folders.LOCALE) -> None:
    """Rewrites the catalogues of `sources`. A message that moved between folders keeps its translation."""
    existing = (root / language / "LC_MESSAGES").glob("tutor.*.po")
    known = {
        (m.context, m.id): m.string for path in existing for m in read(path) if m.id and any(m.string or "")
    }
    for folder in sources:
        path, messages = catalogue_path(folder, language, root), template(folder)
        if not len(messages):
            path.unlink(missing_ok=True)
            continue
        catalogue = read(path) if path.exists() else new_catalogue(language)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            if message.id and not any(message.string or ""):
                message.string = known.get((message.context, message.id), message.string)
        write(path, catalogue)


def new_catalogue(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment="# Rummy Tutor",
        project="rummy-tutor",
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=language,
        fuzzy=False,
    )


if __name__ == "__main__":
    update(sys.argv[1], [Path(name).resolve() for name in sys.argv[2:]] or source_folders())
