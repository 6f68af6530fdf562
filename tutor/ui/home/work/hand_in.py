"""The pupil's results as a QR code to hold up, or as a file to save."""

import re

from tutor.progress.work import hand_in
from tutor.progress.work.model import Work
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import characters, qr
from tutor.ui.buttons import Button, Tone
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.metrics import line_height
from tutor.ui.page import Page
from tutor.ui.saving import save_file
from tutor.words.language import _, pgettext


class HandInScreen(Screen):
    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self._profile, self._lessons = hand_in.hand_in(app.store, work), len(work.lessons)
        self._code = hand_in.write_code(self._profile)

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = menu_page(page, self.app, _("Hand in"), tall=True)
        if fits := qr.fits(self._code):
            side = min(room.width, room.height * 3 // 5) if metrics.upright else room.width * 3 // 5
            spot = take(room, "top" if metrics.upright else "right", min(side, room.height), 2 * gap)
            code = qr.code(self._code, min(spot.size))
            page.picture(square(code.size[0], center=spot.center), code, solid=True)
        words = (
            _("Show the code to your teacher.") if fits else _("Save the file, and give it to your teacher.")
        )
        done = _("{done} of {count} done").format(done=len(self._profile.stars), count=self._lessons)
        save = Button("save", _("Save as a file"), "save", self._save, Tone.PLAIN if fits else Tone.PRIMARY)
        save.place(
            page, columns(take(room, "bottom", metrics.button, gap), 1, 0, save.width(page) + 2 * gap)[0]
        )
        width = room.width - 4 * gap
        height = page.measure(words, metrics.title, True, width).height
        heading = take(room, "top", height + 2 * gap, gap).inflate(width - room.width, 0)
        page.text(heading, words, size=metrics.title, bold=True)
        number = _("No. {number}").format(number=hand_in.number_of(self._profile))
        self._pupil(page, room, f"{done}\n{number}")
        page.speech = words

    def _pupil(self, page: Page, room: Rect, done: str) -> None:
        metrics, gap, learner = page.metrics, page.metrics.gap, self.app.learner
        lines = line_height(metrics.title) + 2 * metrics.line
        size = min(metrics.px(200), room.width, room.height - (0 if metrics.upright else lines + gap))
        if metrics.upright:
            widest = max(page.measure(learner.name, metrics.title, True).width, page.measure(done).width)
            room = room.inflate(min(0, size + 2 * gap + widest - room.width), 0)
            spot = take(room, "left", size, 2 * gap)
            room = room.inflate(0, lines - room.height)
        else:
            room = room.inflate(0, size + gap + lines - room.height)
            spot = take(room, "top", size, gap)
        portrait = characters.portrait(learner.picture, size, characters.Expression.HAPPY, hat=learner.hat)
        page.picture(square(size, center=spot.center), portrait, solid=True)
        name = take(room, "top", line_height(metrics.title))
        page.text(name, learner.name, size=metrics.title, bold=True, trim=True)
        page.text(room, done, theme.MUTED)

    def _save(self) -> None:
        profile = self._profile
        name = pgettext("file name", "{name}-rummy-{number}").format(
            name=re.sub(r"\W+", "-", profile.name).strip("-"), number=hand_in.number_of(profile)
        )
        data = hand_in.write_file(profile)
        save_file(self.app, f"{name.lstrip('-')}.json", data, lambda: _("Send the file to your teacher."))
