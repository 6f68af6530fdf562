"""The native libraries that come inside Python and the wheels, which bring no licences for them."""

import re
from pathlib import PurePath

from tutor.cli.web.licences import IN_PYTHON, Part

_XIPH, _SDL = "Xiph.Org Foundation and contributors", "Sam Lantinga and contributors"
_GPL, _LGPL, _BSD = "GPL-3.0-or-later", "LGPL-2.1-or-later", "BSD-3-Clause"

# Compiled into other files, on one system or on all.
BUILT_IN = (
    Part("Python", "Python Software Foundation", "Python-2.0.1", "docs.python.org/3/license.html"),
    *IN_PYTHON,
    Part("OpenSSL", "the OpenSSL Project Authors", "Apache-2.0", "openssl.org"),
    Part("pygame-ce", "Pete Shinners and the pygame community", _LGPL, "github.com/pygame-community"),
    Part("SDL, with its image, mixer and ttf libraries", _SDL, "Zlib", "libsdl.org"),
    Part("NanoSVG", "Mikko Mononen", "Zlib", "github.com/memononen/nanosvg"),
    Part("stb", "Sean Barrett", "MIT", "github.com/nothings/stb"),
    Part("FreeType", "the FreeType Project", "FTL", "freetype.org"),
    Part("HarfBuzz", "Behdad Esfahbod, Google and others", "MIT-Modern-Variant", "harfbuzz.github.io"),
    Part("LibYAML", "Kirill Simonov and Ingy döt Net", "MIT", "github.com/yaml/libyaml"),
    Part("nanobind", "Wenzel Jakob", _BSD, "github.com/wjakob/nanobind"),
    Part("libzint", "Robin Stuart and contributors", _BSD, "zint.org.uk"),
)
# The files of the above, and Microsoft's runtime, which has no text to carry.
_NAMED_ELSEWHERE = re.compile(
    r"python|expat|mpdec|ffi|z\.|zlib|bz2|bzip2|lzma|sqlite|ssl|crypto|sdl2|freetype|harfbuzz|"
    r"vcruntime|msvcp"
)
# By how the file's name begins, after `lib`.
_SEPARATE = {
    "asound": Part("alsa-lib", "Jaroslav Kysela and others", _LGPL, "alsa-project.org"),
    "brotli": Part("Brotli", "the Brotli Authors", "MIT", "github.com/google/brotli"),
    "espeak-ng": Part(
        "eSpeak NG", "Jonathan Duddington, Reece Dunn and others", _GPL, "github.com/espeak-ng"
    ),
    "flac": Part("FLAC", f"Josh Coalson, {_XIPH}", _BSD, "xiph.org/flac"),
    "fluidsynth": Part("FluidSynth", "Peter Hanappe and others", _LGPL, "fluidsynth.org"),
    "jpeg": Part("libjpeg", "the Independent JPEG Group and libjpeg-turbo", f"IJG AND {_BSD}", "ijg.org"),
    "mpg123": Part("mpg123", "Michael Hipp and others", "LGPL-2.1-only", "mpg123.de"),
    "ogg|vorbis|opus": Part("Ogg, Vorbis and Opus", _XIPH, _BSD, "xiph.org"),
    "pcaudio": Part("pcaudiolib", "Reece Dunn", _GPL, "github.com/espeak-ng/pcaudiolib"),
    "png": Part("libpng", "the PNG Reference Library Authors", "libpng-2.0", "libpng.org"),
    "portmidi": Part(
        "PortMidi", "Ross Bencina, Phil Burk and Roger Dannenberg", "MIT", "github.com/PortMidi"
    ),
    "sndfile": Part("libsndfile", "Erik de Castro Lopo and others", _LGPL, "github.com/libsndfile"),
    "sonic": Part("Sonic", "Bill Cox", "Apache-2.0", "github.com/waywardgeek/sonic"),
    "tiff": Part("LibTIFF", "Sam Leffler and Silicon Graphics", "libtiff", "libtiff.gitlab.io/libtiff"),
    "wavpack": Part("WavPack", "David Bryant", _BSD, "wavpack.com"),
    "webp|sharpyuv": Part("libwebp", "Google", _BSD, "chromium.googlesource.com/webm/libwebp"),
    "xmp": Part("libxmp", "Claudio Matsuoka and Hipolito Carraro Jr", "MIT", "github.com/libxmp"),
}


def parts(files: list[str]) -> list[Part]:
    """What these library files are. One that is not known stops the build, so none ships unlicensed."""
    found = list(BUILT_IN)
    for file in files:
        name = PurePath(file).name.lower().removeprefix("lib")
        known = [part for start, part in _SEPARATE.items() if re.match(start, name)]
        if not known and not _NAMED_ELSEWHERE.match(name):
            raise SystemExit(f"The licence of {file} is not known. Add it to bundle/libraries.py.")
        found += known
    return sorted(set(found), key=lambda part: part.name.lower())
