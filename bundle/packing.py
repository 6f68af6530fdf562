"""Makes one file of the app's folder. Each function takes the build's folder and where the file goes."""

import platform
import subprocess
import tarfile
from pathlib import Path

from bundle import COMMAND, HERE, NAME
from tutor.cli.main import VERSION


def archive(work: Path, out: Path) -> Path:
    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    # Most of a Python built from source is for debuggers. `strip` can break the wheels' libraries.
    libraries = work / COMMAND / "_internal"
    of_python = [*libraries.glob("libpython*"), *libraries.glob("python*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *of_python], check=True)
    path = out / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as file:
        # With its version, so that a new one is not unpacked among the files of the old.
        file.add(work / COMMAND, f"{COMMAND}-{VERSION}", filter=without_owner)
    return path


def installer(work: Path, out: Path) -> Path:
    path = out / f"{COMMAND}-{VERSION}-windows-setup.exe"
    size = sum(file.stat().st_size for file in (work / COMMAND).rglob("*") if file.is_file())
    values = {"VERSION": VERSION, "WORK": work, "APP": work / COMMAND, "OUT": path, "KILOBYTES": size // 1024}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(HERE / "installer.nsi")]
    subprocess.run(command, check=True)
    return path


def disk_image(work: Path, out: Path) -> Path:
    path, folder = out / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg", work / "image"
    folder.mkdir()
    (work / f"{NAME}.app").rename(folder / f"{NAME}.app")
    (folder / "Applications").symlink_to("/Applications")
    options = ["-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", str(folder)]
    subprocess.run(["hdiutil", "create", *options, str(path)], check=True)
    return path
