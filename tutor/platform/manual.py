"""The manual's pages for teachers, as HTML files that link to each other and load nothing."""

import re
from collections.abc import Collection
from html import escape
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tutor import folders
from tutor.words import language

_FOR_DEVELOPERS = ("architecture", "performance", "translating")
_LINK = re.compile(r"([\w-]+(?:\.\w+)?)\.md(#.*)?")
_STYLE = """
body { font: 1.1rem/1.55 system-ui, sans-serif; color: #1f2a30; background: #fffdf7;
       max-width: 50rem; margin: 0 auto; padding: 1rem 1.2rem 4rem; }
h1, h2, h3 { color: #14523c; line-height: 1.2; } h2 { margin-top: 2em; } a { color: #0b5cad; }
table { border-collapse: collapse; display: block; overflow-x: auto; margin: 1em 0; }
th, td { border-bottom: 1px solid #cfc8b4; padding: .4em .7em; text-align: left; vertical-align: top; }
th, code, pre { background: #f3edda; } code { font-size: .9em; padding: .1em .25em; border-radius: .25em; }
pre { padding: .8em; overflow-x: auto; line-height: 1.35; } pre code { padding: 0; } li { margin: .3em 0; }
@media print { body { font-size: 10.5pt; background: none; } pre { white-space: pre-wrap; } }
tr { break-inside: avoid; } a:not([href]) { color: inherit; }
"""


def pages() -> dict[str, bytes]:
    """By names like `teachers.nb.html`."""
    sources = {_name(path.stem): path for path in sorted(folders.DOCS.glob("*.md"))}
    sources = {name: path for name, path in sources.items() if not name.startswith(_FOR_DEVELOPERS)}
    found = {name: _page(path, name.split(".")[1], sources).encode() for name, path in sources.items()}
    # What the app links to is there in every language, if only as a copy of the English.
    for page in ("teachers", "lessons"):
        for code in language.available():
            found.setdefault(f"{page}.{code}.html", found[_name(page)])
    return found


def _name(stem: str) -> str:
    return f"{stem}.html" if "." in stem else f"{stem}.{language.SOURCE}.html"


def _page(source: Path, code: str, names: Collection[str]) -> str:
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(source.read_text("utf-8"))
    for before, token in pairwise(tokens):
        if before.type == "heading_open":
            before.attrSet("id", re.sub(r"[^\w\- ]", "", token.content.lower()).replace(" ", "-"))
        for child in token.children or ():
            _relink(child, names)
    return (
        f'<!doctype html>\n<html lang="{code}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<link rel="icon" href="data:,">\n'
        f"<title>{escape(tokens[1].content)}</title>\n<style>{_STYLE}</style>\n"
        f"{markdown.renderer.render(tokens, markdown.options, {})}</html>\n"
    )


def _relink(token: Token, names: Collection[str]) -> None:
    """A link to a file that is not among the pages becomes plain text, and a picture its description."""
    target = str(token.attrGet("href"))
    if token.type == "image":
        token.type = "text"
    elif token.type == "link_open" and not target.startswith(("#", "https://")):
        link = _LINK.fullmatch(target)
        token.attrs = {"href": _name(link[1]) + (link[2] or "")} if link and _name(link[1]) in names else {}
