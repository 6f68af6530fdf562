"""`say`, as its manual page has it: AIFF unless it is told otherwise, and WAV only with a data format."""

import getopt
import sys

from written import samples, wav

LISTING = """\
Albert              en_US    # Hello! My name is Albert.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (English (UK)) en_GB    # Hello! My name is Eddy.
Fiona               en-scotland # Hello, my name is Fiona.
Nora                nb_NO    # Hei! Jeg heter Nora.
Nora (Enhanced)     nb_NO    # Hei! Jeg heter Nora.
Pipe Organ          en_US    # Hello! My name is Pipe Organ.
Samantha            en_US    # Hello! My name is Samantha.
Tünde               hu_HU    # Üdvözlöm! Tünde vagyok.
"""

long = ["voice=", "rate=", "output-file=", "file-format=", "data-format="]
pairs, words = getopt.gnu_getopt(sys.argv[1:], "v:", long)
options = dict(pairs)
voice = options.get("-v") or options["--voice"]
if voice == "?":
    sys.stdout.buffer.write(LISTING.encode())
    sys.exit()
if f"\n{voice} " not in LISTING:
    sys.exit(f"Voice `{voice}' not found.")
if not options.get("--data-format", "").startswith("LEI16"):
    sys.exit("Opening output file failed: fmt?")
data = samples(voice, int(options["--rate"]), " ".join(words) or sys.stdin.buffer.read().decode())
with open(options["--output-file"], "wb") as file:  # noqa: PTH123
    file.write(wav(data, b"FLLR\4\0\0\0\0\0\0\0") if options.get("--file-format") == "WAVE" else b"FORM")
