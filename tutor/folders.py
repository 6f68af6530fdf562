"""Where the lessons, assets, translations, manual and web page that come with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
DOCS = _ROOT / "docs"
LESSONS = _ROOT / "lessons"
LOCALE = _ROOT / "locale"
WEB = _ROOT / "web"
