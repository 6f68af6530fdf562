"""The large files of the site, as `web/download.js` reads them."""

import gzip
import json
from collections.abc import Mapping


def gzipped(data: bytes) -> bytes:
    """Done here, since not every server does it. Name it `.bin`: some servers have `.gz` unzipped."""
    return gzip.compress(data, compresslevel=9, mtime=0)


def archive(files: Mapping[str, bytes]) -> bytes:
    """One line of JSON with each path and size, and then the contents, all gzipped."""
    paths = sorted(files)
    sizes = json.dumps([(path, len(files[path])) for path in paths])
    return gzipped(b"".join([sizes.encode(), b"\n", *(files[path] for path in paths)]))
