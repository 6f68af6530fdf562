# PyInstaller runs this, for `python -m bundle`.
import sys
from pathlib import Path

from bundle.freeze import freeze

freeze(*map(Path, sys.argv[1:]))
