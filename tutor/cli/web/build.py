"""Builds the site.

Everything that the page loads lies in two folders that are named by their contents, and `index.html` names
those. So whatever a browser or a server has kept, a page gets the files of its own version or none.
"""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tutor.cli.web import page, tools
from tutor.cli.web.app_files import app_files
from tutor.cli.web.folder import files_of_site, write_site
from tutor.cli.web.runtime import Runtime, runtime
from tutor.cli.web.tools import Files


def build(out: Path) -> None:
    """Writes the site to `out`. Raises `click.ClickException` or `OSError` if it cannot."""
    files_of_site(out)  # A wrong folder is refused before the slow part.
    write_site(out, site_files(runtime(), app_files()))


def site_files(python: Runtime, app: Files) -> Files:
    """In the order to write them: a file comes after all that it names."""
    runtime_folder, app_folder = f"runtime-{_digest(python.files)}/", f"app-{_digest(app)}/"
    files = {runtime_folder + name: data for name, data in python.files.items()}
    files |= {app_folder + name: data for name, data in app.items()}
    site = {
        "version": _digest(files),
        "runtime": runtime_folder,
        "lock": python.lock,
        "downloads": {
            PurePosixPath(path).stem: {"url": path, "size": len(data)}
            for path, data in files.items()
            if path.endswith(".bin")
        },
    }
    files |= page.icons() | page.manifests() | {"licences.html": python.licences}
    files["index.html"] = page.index_html(site, files)
    return files | {"service-worker.js": page.service_worker(_digest(files), files)}


def _digest(files: Mapping[str, bytes]) -> str:
    return tools.digest(*(part for name in sorted(files) for part in (name.encode(), files[name])))
