"""Compiles `.po` files to gettext's `.mo` format, and keeps the result in the user's cache folder."""

import io
import re
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from tutor.files import overwrite

# Of the comments, only `#, fuzzy` matters here, and Babel is slow to read the rest.
_COMMENT = re.compile(rb"^#(?!,.*fuzzy).*\n", re.MULTILINE)


@cache
def compiled(folder: Path, pattern: str) -> bytes:
    """One `.mo` file with all the translations of the `.po` files in `folder` that match `pattern`."""
    sources = [path.read_bytes() for path in sorted(folder.glob(f"{pattern}.po"))]
    if not sources:
        ready = folder / mo_name(pattern)
        return ready.read_bytes() if ready.exists() else b""
    name = f"{folder.parent.name}-{pattern.strip('.*')}.cache"
    cached = platformdirs.user_cache_path("rummy-tutor", appauthor=False) / name
    with suppress(OSError):
        saved = cached.read_bytes()
        if saved[:4] == _checksum(sources, saved[4:]):
            return saved[4:]
    data = _compile(sources)
    with suppress(OSError):
        overwrite(cached, _checksum(sources, data) + data)
    return data


def mo_name(pattern: str) -> str:
    """The web site has no `.po` files, but what `compiled` made of them, under this name."""
    return f"{pattern.strip('.*')}.mo"


def _checksum(sources: list[bytes], data: bytes) -> bytes:
    """Changes when a `.po` file is edited, and also when the cached file is damaged."""
    return zlib.crc32(b"".join([*sources, data])).to_bytes(4)


def _compile(sources: list[bytes]) -> bytes:
    # Imported here, because it takes longer than all the rest of loading a language.
    from babel.messages import mofile, pofile

    catalogues = [pofile.read_po(io.BytesIO(_COMMENT.sub(b"", source))) for source in sources]
    done = [m for each in catalogues for m in each if m.id and any(m.string or "") and not m.fuzzy]
    merged = catalogues[0]
    # Babel sorts them too, which takes it long unless they are in order already.
    for message in sorted(done, key=lambda m: m.id if isinstance(m.id, str) else m.id[0]):
        merged.delete(message.id, message.context)
        merged[message.id] = message
    output = io.BytesIO()
    mofile.write_mo(output, merged)
    return output.getvalue()
