"""What is chosen for the whole computer. The names of the fields are stored, so they stay."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Settings:
    language: str | None = None  # None until somebody has chosen
    sound: bool = True
    voice: bool = True
    voice_rate: float = 1.0  # times the usual speed
    large_text: bool = False
    less_motion: bool = False
    four_colours: bool = False
    norwegian_letters: bool = False
    chosen_voices: dict[str, str] = field(default_factory=dict, hash=False)  # a voice's id by language
    online_voice: bool = False  # a browser's voice that sends the text off the device
    adults_code: str = ""  # four digits that the adults' pages ask for. It is no secret, so it is not hashed.
    site_address: str = ""  # of the browser app that work is handed out for
    work_received: str = ""  # the date on which this device was last handed work
