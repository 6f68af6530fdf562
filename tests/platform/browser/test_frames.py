import json
import random

from tutor.platform.browser import frames
from tutor.platform.browser.frames import FrameWriter
from tutor.ui.images import Font, Group, Label, Panel, Transformed


class Page:
    """Reads frames as web/canvas.js does, and tells panels apart by their width."""

    def __init__(self):
        self.images = {}

    def read(self, text):
        frame = json.loads(text)
        for image in frame["new"]:
            parts = [self.images[number] for number, *_ in image.get("parts", ())]
            self.images[image["number"]] = parts or image["size"][0]
        shown = [self.images[number] for number, *_ in frame["layers"]]
        for number in frame["forget"]:
            del self.images[number]
        return shown


def panel(width):
    return Panel((width, 1), (0, 0, 0))


def test_the_page_has_every_image_that_it_needs_and_no_more_than_two_generations(monkeypatch):
    monkeypatch.setattr(frames, "GENERATION", 20)
    chance, writer, page = random.Random(0), FrameWriter(), Page()
    for _ in range(500):
        alone, moving, *parts = (chance.randrange(1, 60) for _ in range(4))
        group = Group((9, 9), tuple((panel(width), (0, 0)) for width in parts))
        frame = [(image, (0, 0)) for image in (panel(alone), Transformed((5, 5), panel(moving)), group)]
        assert page.read(writer.write(frame)) == [alone, moving, parts]
        assert len(page.images) <= 2 * (20 + 5)


def test_an_image_is_described_once_however_it_moves():
    writer = FrameWriter()
    card = Group((9, 9), ((Label('"<7>"', Font(12), (255, 0, 0, 128)), (1, 8)),))
    label, _ = json.loads(writer.write([(card, (0, 0))]))["new"]
    assert (label["text"], label["colour"]) == ('"<7>"', "#ff000080")
    flying = json.loads(writer.write([(Transformed((12, 12), card, 30, 0.5), (4, 5))]))
    assert (flying["new"], flying["layers"]) == ([], [[2, 4, 5, 12, 12, 30, 0.5]])
