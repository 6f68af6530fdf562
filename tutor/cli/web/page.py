"""The files at the top of the site: the page, its manifests and icons, and the service worker."""

import base64
import hashlib
import json
from collections.abc import Mapping
from html import escape
from string import Template

from tutor import folders
from tutor.cli.web.tools import Files
from tutor.cli.window import need_pygame_ce
from tutor.ui import theme
from tutor.ui.art.figures import app_icon, guide
from tutor.ui.art.svg import hexed
from tutor.ui.images import Group, Panel, Svg
from tutor.words import language
from tutor.words.language import N_, _

_NAME = N_("Rummy Tutor")
_SENTENCES = {
    "browser": N_("This browser cannot run the game. Ask an adult to update it, or to try another one."),
    "file": N_("The game cannot be opened as a file. Ask an adult to put it on a web server."),
    "download": N_("The game could not be fetched. Check the network, and try again."),
    "crash": N_("Oops, something went wrong. Try again, or ask an adult."),
    "no_script": N_("The game needs JavaScript. Ask an adult to turn it on in the browser."),
}
_LABELS = {"again": N_("Try again"), "licences": N_("Licences")}
_ICON_SIZES = (192, 512)
_APPLE_ICON_SIZE = 180
_ICON_GROUND = (31, 122, 102)  # as in the drawing


def in_each_language(message: str) -> dict[str, str]:
    """By language code, with English last."""
    before, found = language.current(), {}
    for code in reversed(language.available()):
        language.use(code)
        found[code] = _(message)
    language.use(before)
    return found


def index_html(site: Mapping[str, object], files: Files) -> bytes:
    """`site` is for boot.js. The page links the scripts and styles among `files`."""
    names = in_each_language(_NAME)
    languages = {
        name: {"code": code, "name": names[code]}
        for name in (*names, "no", "nn")
        if (code := language.recognise(name))
    }
    values = {
        **{
            name: hexed(getattr(theme, name.upper())) for name in ("felt", "felt_dark", "paper", "sun", "ink")
        },
        **{name: "".join(_elements("p", message)) for name, message in _SENTENCES.items()},
        **{name: " · ".join(_elements("span", message)) for name, message in _LABELS.items()},
        "ulla": _ulla("happy"),
        "ulla_sorry": _ulla("oops"),
        "site": json.dumps({**site, "languages": languages}).replace("<", "\\u003c"),
        "links": "\n    ".join(
            filter(None, map(_link, sorted(files, key=lambda path: path.endswith(".js"))))
        ),
    }
    return Template((folders.WEB / "index.html").read_text("utf-8")).substitute(values).encode()


def manifests() -> Files:
    """One a language, so that the home screen has the app's name in the device's."""
    descriptions = in_each_language(N_("Learn five kinds of rummy"))
    icons = [
        {"src": f"{name}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, purpose in (("icon", "any"), ("maskable", "maskable"))
        for size in _ICON_SIZES
    ]
    shared = {"start_url": ".", "scope": ".", "display": "standalone", "icons": icons}
    colours = dict.fromkeys(("background_color", "theme_color"), hexed(theme.FELT))
    return {
        f"{code}.webmanifest": json.dumps(
            {"name": name, "description": descriptions[code], "lang": code, **shared, **colours}
        ).encode()
        for code, name in in_each_language(_NAME).items()
    }


def icons() -> Files:
    need_pygame_ce()
    from tutor.platform.desktop.picture_files import png

    return {
        **{f"icon-{size}.png": png(app_icon(size)) for size in _ICON_SIZES},
        **{f"maskable-{size}.png": png(_filled_icon(size, 0.74)) for size in _ICON_SIZES},
        "apple-touch-icon.png": png(_filled_icon(_APPLE_ICON_SIZE, 1)),
    }


def service_worker(version: str, files: Files) -> bytes:
    hashes = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
        for path, data in files.items()
    }
    source = (folders.WEB / "service-worker.js").read_text("utf-8")
    return source.replace("$version", version).replace("$files", json.dumps(hashes)).encode()


def _filled_icon(size: int, share: float) -> Group:
    """Fills its square, since the device cuts out a shape of its own."""
    margin = round(size * (1 - share) / 2)
    ground = Panel((size, size), _ICON_GROUND)
    return Group((size, size), ((ground, (0, 0)), (app_icon(size - 2 * margin), (margin, margin))))


def _elements(tag: str, message: str) -> list[str]:
    return [
        f'<{tag} lang="{code}">{escape(text)}</{tag}>' for code, text in in_each_language(message).items()
    ]


def _ulla(mood: str) -> str:
    image = guide(mood, 100)
    assert isinstance(image, Svg)
    return f'<svg viewBox="0 0 100 100">{image.document}</svg>'


def _link(path: str) -> str:
    if path.endswith("/boot.js"):
        return f'<script type="module" src="{path}"></script>'
    if path.endswith(".js") and "/qr-" not in path:  # The QR reader waits until the camera is on.
        return f'<link rel="modulepreload" href="{path}" />'
    return f'<link rel="stylesheet" href="{path}" />' if path.endswith(".css") else ""
