"""`python -m bundle` builds the download for this system, and with `--windows` that of Windows."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import click

from bundle import COMMAND, HERE, LICENCES, ROOT, art, packing
from tutor.cli.web.tools import npm_package

LIMIT = 40_000_000  # bytes


def build(system: str, out: Path) -> Path:
    if system == "win32" and not shutil.which("makensis"):
        raise click.ClickException("This needs NSIS, with makensis on the PATH. Debian calls it nsis.")
    work = ROOT / "build" / system
    if work.exists():
        shutil.rmtree(work)
    work.mkdir(parents=True)
    art.write(work)
    python = [sys.executable] if system == sys.platform else [ROOT / "tests" / "wine.sh", "--run", "python"]
    subprocess.run(
        [
            *python,
            *("-m", "PyInstaller", "--log-level=WARN", "--workpath", work, "--distpath", work),
            *(HERE / "app.spec", "--", work, npm_package("spdx-license-list") / "licenses"),
        ],
        cwd=ROOT,
        check=True,
    )
    shutil.copy(work / LICENCES, work / COMMAND)
    out.mkdir(parents=True, exist_ok=True)
    pack = {"linux": packing.archive, "win32": packing.installer, "darwin": packing.disk_image}[system]
    return pack(work, out.resolve())


def main() -> None:
    parser = argparse.ArgumentParser("python -m bundle", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Linux: build the installer, with Wine")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    options = parser.parse_args()
    try:
        download = build("win32" if options.windows else sys.platform, options.out)
    except subprocess.CalledProcessError:
        sys.exit("The build failed, as it says above.")
    except (click.ClickException, OSError) as error:
        sys.exit(f"The build failed. {error}")
    size = download.stat().st_size
    print(f"{download}: {size / 1e6:.1f} MB")
    if size >= LIMIT:
        sys.exit(f"That is over the limit of {LIMIT / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
