"""Has PyInstaller make the app's folder. This runs in the Python of the system that it is for."""

import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from bundle import COMMAND, HERE, LICENCES, NAME, ROOT, contents, espeak
from bundle.licences import licences_html
from tutor.cli.main import VERSION
from tutor.words import language
from tutor.words.language import _

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind
_CAMERA = {
    "en": "The camera reads QR codes with work and results. No picture is saved.",
    "nb": "Kameraet leser QR-koder med oppgaver og resultater. Ingen bilder blir lagret.",
}


def freeze(work: Path, spdx_folder: Path) -> None:
    """`work` has the icons, and gets the result."""
    data = contents.data_files()
    binaries: list[tuple[str, str]] = []
    if sys.platform == "linux":
        binaries.append((str(espeak.library()), "."))
        data += espeak.data_files()
    found = Analysis(
        [str(HERE / "start.py")],
        pathex=[str(ROOT)],
        binaries=binaries,
        datas=[(str(path), str(folder)) for path, folder in data],
        excludes=contents.excluded_modules(),
        # The LGPL gives the user the right to replace it.
        module_collection_mode={"pygame": "pyc"},
    )
    files = _wanted([*found.binaries, *found.datas])
    libraries = [name for name, _source, kind in files if kind == "BINARY"]
    (work / LICENCES).write_bytes(licences_html(libraries, spdx_folder))
    code = PYZ(found.pure), found.scripts
    if sys.platform == "win32":
        _for_windows(code, files, work)
    elif sys.platform == "darwin":
        _for_macos(code, files, work)
    else:
        COLLECT(EXE(*code, name=COMMAND, exclude_binaries=True), files, name=COMMAND, upx=False)


def _wanted(files: list[Entry]) -> list[Entry]:
    wanted = [entry for entry in files if contents.is_shipped(entry[0])]
    if sys.platform == "win32":
        # pygame's hook moves its DLLs to the top, where SDL does not find them after `start.py` has run.
        return sorted({(_beside_pygame(name, Path(source)), source, kind) for name, source, kind in wanted})
    if sys.platform == "linux":
        # The wheels' libraries find each other without these, and a memory stick cannot hold a link.
        return [entry for entry in wanted if entry[2] != "SYMLINK"]
    return wanted


def _beside_pygame(name: str, source: Path) -> str:
    return f"pygame\\{source.name}" if source.match("pygame/*.dll") else name


def _for_windows(code: tuple[Any, ...], files: list[Entry], work: Path) -> None:
    """One program opens with no console, and the other is for the commands."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"FileDescription": NAME, "ProductName": NAME, "FileVersion": VERSION, "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    version = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )
    common = {"exclude_binaries": True, "icon": str(work / "icon.ico"), "version": version}
    window = EXE(*code, name=NAME, console=False, disable_windowed_traceback=True, **common)
    COLLECT(window, EXE(*code, name=COMMAND, **common), files, name=COMMAND, upx=False)


def _for_macos(code: tuple[Any, ...], files: list[Entry], work: Path) -> None:
    from PyInstaller.building.osx import BUNDLE

    files = [*files, (LICENCES, str(work / LICENCES), "DATA")]
    for tag, camera in _CAMERA.items():
        language.use(tag)
        strings = work / f"{tag}.strings"
        texts = {"CFBundleDisplayName": _("Rummy Tutor"), "NSCameraUsageDescription": camera}
        strings.write_text("".join(f'{key} = "{text}";\n' for key, text in texts.items()), "utf-8")
        files.append((f"{tag}.lproj/InfoPlist.strings", str(strings), "DATA"))
    program = EXE(*code, name=COMMAND, exclude_binaries=True, console=False, disable_windowed_traceback=True)
    BUNDLE(
        COLLECT(program, files, name=COMMAND, upx=False),
        name=f"{NAME}.app",
        icon=str(work / "icon.icns"),
        bundle_identifier="app.rummy-tutor",
        version=VERSION,
        info_plist={
            "CFBundleDevelopmentRegion": "en",
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.education",
            "LSHasLocalizedDisplayName": True,
            "LSMinimumSystemVersion": "11.0",
            "NSCameraUsageDescription": _CAMERA["en"],
            "NSHighResolutionCapable": True,
        },
    )
