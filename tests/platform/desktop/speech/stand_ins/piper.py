"""Piper as it is reported to be on Windows."""

import os
import threading
from types import SimpleNamespace

from written import samples

assert threading.active_count() == 1, "numpy's import hangs while another thread reads the input"

SynthesisConfig = SimpleNamespace


class PiperVoice(SimpleNamespace):
    @staticmethod
    def load(model, espeak_data_dir=__file__):
        if not espeak_data_dir.isascii():
            os._exit(1)
        return PiperVoice(model=model, config=SimpleNamespace(length_scale=1))

    def synthesize_wav(self, text, file, pace):
        if text == "Crash":
            os._exit(1)
        if text == "Hang":
            threading.Event().wait()
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(samples(self.model, pace.length_scale, text))
