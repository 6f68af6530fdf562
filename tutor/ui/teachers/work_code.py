"""What the class sees: the QR code and the link that lead into the work."""

import re
from datetime import date
from functools import partial

from tutor.progress.work.link import MOST_LINK, link_to_a_file, reaches_only_this_device, write_link
from tutor.progress.work.model import Work
from tutor.progress.work.received import write_work
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import qr
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import tell
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.saving import save_file
from tutor.ui.teachers.address import AddressScreen, address_of
from tutor.words.language import _, ngettext, pgettext

_LINES_OF_LINK = 2


class WorkCodeScreen(Screen):
    """Work that is too long for a QR code gets one that leads to choosing its file."""

    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self._work = work

    def lay_out(self, page: Page) -> None:
        metrics, gap, work = page.metrics, page.metrics.gap, self._work
        room = menu_page(page, self.app, _("Hand out"), tall=True)
        address = address_of(self.app)
        link = write_link(address, work)
        fits = qr.fits(link)
        buttons = self._buttons(address, link, fits)
        widest = max(9 * metrics.text, *(button.width(page) + gap for button in buttons))
        if address:
            shown = link if fits else link_to_a_file(address, work)
            self._link(page, room, shown)
            side = min(room.width, room.height * 11 // 20) if metrics.upright else room.width - widest - gap
            spot = take(room, "top" if metrics.upright else "left", min(side, room.height), gap)
            code = qr.code(shown, min(spot.size))
            page.picture(square(code.size[0], center=spot.center), code, solid=True)
        else:
            room = room.inflate(min(0, 26 * metrics.text - room.width), -room.height // 4)
        for button in reversed(buttons):
            row = take(room, "bottom", metrics.button, gap)
            button.place(page, columns(row, 1, 0, widest + 3 * gap)[0])
        page.default, page.speech = (
            buttons[0].key if not address else "back",
            self._words(address, link, fits),
        )
        count = len(work.lessons)
        title = work.heading() or ngettext("{count} lesson", "{count} lessons", count).format(count=count)
        said = page.measure(page.speech, width=room.width).height
        height = min(room.height - said - gap, page.measure(title, metrics.speech, True, room.width).height)
        if height >= metrics.line:
            room = room.inflate(0, min(0, height + said + 3 * gap - room.height))
            page.text(take(room, "top", height, gap), title, size=metrics.speech, bold=True, trim=True)
        is_wrong = bool(address) and reaches_only_this_device(address)
        page.text(room, page.speech, theme.BERRY if is_wrong else theme.INK, metrics.speech, anchor="midtop")

    def _link(self, page: Page, room: Rect, link: str) -> None:
        """Only one that a pupil could type."""
        metrics, words = page.metrics, link.removeprefix("https://")
        width = room.width - 2 * metrics.gap
        if len((paragraph := page.measure(words, metrics.speech, True, width)).lines) <= _LINES_OF_LINK:
            strip = take(room, "bottom", paragraph.height + metrics.gap, metrics.gap)
            page.panel(strip, theme.SAND)
            page.text(strip.inflate(width - strip.width, 0), words, size=metrics.speech, bold=True, trim=True)

    def _words(self, address: str, link: str, fits: bool) -> str:
        if not address:
            return _("A QR code needs the address of the school’s copy of the browser app. A file does not.")
        if reaches_only_this_device(address):
            return _("This address works only on this device. Write the school’s.")
        if fits:
            return _("Scan the code with the camera.")
        if len(link) <= MOST_LINK:
            return _("This is too long for the code. Send the pupils the link or the file.")
        return _("This is too long for a link. Send the pupils the file first.")

    def _buttons(self, address: str, link: str, fits: bool) -> list[Button]:
        def tone(is_next: bool) -> Tone:
            return Tone.PRIMARY if is_next else Tone.PLAIN

        app, needs_address = self.app, not address or reaches_only_this_device(address)
        has_link = bool(address) and len(link) <= MOST_LINK
        copy = Button("copy", _("Copy the link"), "link", partial(self._copy, link))
        save = Button("save", _("Save as a file"), "save", self._save, tone(not (fits or needs_address)))
        where = Button(
            "address", _("Address"), "pencil", partial(app.open, AddressScreen(app)), tone(needs_address)
        )
        return [*[copy] * has_link, save, where] if address else [where, save]

    def _copy(self, link: str) -> None:
        self.app.platform.links.copy(link)
        tell(self.app, lambda: _("The link is copied. Paste it in a message to the class."), "happy")

    def _save(self) -> None:
        about = re.sub(r"\W+", "-", self._work.heading().lower()).strip("-") or date.today()
        name = pgettext("file name", "rummy-tasks-{about}").format(about=about)
        save_file(
            self.app,
            f"{name}.json",
            write_work(self._work),
            lambda: _("Send it to the pupils. They open it under “Choose a course” and “From the teacher”."),
        )
