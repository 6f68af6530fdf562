"""SAPI's objects, as Microsoft documents them. Language ids are hexadecimal, and a voice may have several."""

from pathlib import Path

from written import samples, wav

LISTS = {
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices": {
        "Microsoft Jon": "414",
        "Microsoft Mark": "409",
    },
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices": {
        "Half removed": None,
        "Microsoft Zira Desktop": "409",
        "Microsoft Sam": "409;9",
    },
}


class Token:
    def __init__(self, key, name):
        self.Id, self._name, self._language = rf"{key}\Tokens\{name}", name, LISTS[key][name]

    def GetDescription(self):
        return self._name

    def GetAttribute(self, name):
        if name != "Language" or not self._language:
            raise OSError("SPERR_NOT_FOUND")
        return self._language


class SpObjectTokenCategory:
    _key = None

    def SetId(self, key, create):
        assert not self._key, "SPERR_ALREADY_INITIALIZED"
        self._key = key

    def EnumerateTokens(self):
        return [Token(self._key, name) for name in LISTS[self._key]]


class SpFileStream:
    def Open(self, path, mode, events):
        assert mode == 3
        self._path = Path(path)

    def Close(self):
        self._path.write_bytes(wav(self.data))


class SpVoice:
    def Speak(self, text, flags=0):
        if text.startswith("<") and not flags & 16:
            raise OSError("taken for XML")
        name = self.Voice.GetDescription()
        self.AudioOutputStream.data = bytes(100) if "Sam" in name else samples(name, self.Rate, text)


def CreateObject(name, dynamic):
    return globals()[name.removeprefix("SAPI.")]()
