"""The stand-ins' sound is what they were asked to say, as JSON."""

import json
import struct


def samples(*asked):
    text = json.dumps(asked).encode()
    return text + b" " * (len(text) % 2)


def wav(data, padding=b""):
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, 22050, 44100, 2, 16)
    body = b"WAVE" + form + padding + struct.pack("<4sI", b"data", len(data)) + data
    return struct.pack("<4sI", b"RIFF", len(body)) + body
