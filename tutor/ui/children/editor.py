"""A child's picture and first name. The name can be typed, clicked letter by letter, or left out."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.play.players import Player
from tutor.progress.child import NAME_LIMIT, PICTURES, Child, tidy_name
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile
from tutor.ui.clicker import BLANK_KEYS
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.metrics import line_height
from tutor.ui.page import Page, TextField
from tutor.ui.text import is_in_font
from tutor.words.animals import animal_names
from tutor.words.language import _, pgettext

# A child's name is the same in either language, so the Norwegian letters are always there.
_LETTERS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÆØÅ-")


class PlayerEditor(Screen):
    """Done hands the player to `save`."""

    def __init__(
        self, app: App, player: Player, save: Callable[[Player], object], is_new: bool = False
    ) -> None:
        super().__init__(app)
        self.name, self.picture = player.name, player.picture
        self._saves, self._is_new = save, is_new
        self._remark: Callable[[], str] | None = None

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        title, write = self.prompts()
        room = menu_page(page, self.app, title)
        room = room.inflate(min(0, metrics.px(1100) - room.width), min(0, metrics.px(640) - room.height))
        choose = _("Choose your animal.")
        line = line_height(metrics.speech)
        page.text(take(room, "top", line, gap // 2), choose, size=metrics.speech, bold=True)
        self._pictures(page, take(room, "top", min(room.width // len(PICTURES), room.height // 4) - gap, gap))
        remark = self._remark and self._remark()
        ink = theme.BERRY if remark else theme.INK
        page.text(take(room, "top", line, gap // 2), remark or write, ink, metrics.speech, bold=True)
        self._field(page, take(room, "top", metrics.button + gap, gap), write)
        done = Button("done", _("Done"), "check", self.done, Tone.PRIMARY)
        done.place(page, columns(take(room, "bottom", metrics.button, gap), 1, 0, metrics.px(280))[0])
        self._keyboard(page, room)
        page.default, page.speech = done.key, remark or f"{choose} {write}"

    def prompts(self) -> tuple[str, str]:
        """The title, and the words over the field."""
        title = _("New player") if self._is_new else _("Name and picture")
        return title, _("Write your first name, if you like.")

    def done(self) -> None:
        self._saves(Player(tidy_name(self.name), self.picture))
        self.app.close()

    def key(self, press: KeyPress) -> bool:
        if press.key == Key.BACKSPACE:
            self._erase()
        if press.key == Key.SPACE:
            return not self.app.focus.visible
        # At the projector these two would blank the screen.
        return press.key in (Key.BACKSPACE, *BLANK_KEYS)

    def typed(self, text: str) -> None:
        if text.isspace() and self.app.focus.visible:
            return  # That space pressed a button.
        # With the focus put away, Enter means Done and a space is part of the name.
        self.app.focus.visible = False
        for letter in text:
            self._add(letter)

    def _replace(self, text: str) -> None:
        self.name, self._remark = "", None
        for letter in text[: 2 * NAME_LIMIT]:
            self._add(letter)

    def _add(self, letter: str) -> None:
        self._remark = None
        try:
            name = tidy_name(self.name + letter)
        except Malformed:
            self._remark = lambda: _("There is room for {limit} letters.").format(limit=NAME_LIMIT)
            return
        if letter.isspace():
            self.name = f"{name} ".lstrip()[:NAME_LIMIT]
        elif letter.isprintable() and not is_in_font(letter):
            self._remark = lambda: _("I cannot write that sign. Try a letter.")
        elif letter.isprintable():
            self.name = name

    def _click_letter(self, letter: str) -> None:
        self._add(letter if self.name[-1:] in ("", " ", "-") else letter.lower())

    def _erase(self) -> None:
        self.name, self._remark = self.name[:-1], None

    def _choose(self, picture: str) -> None:
        self.picture = picture

    def _pictures(self, page: Page, row: Rect) -> None:
        gap, names = page.metrics.gap, animal_names()
        for picture, rect in zip(PICTURES, columns(row, len(PICTURES), gap, row.height), strict=True):
            key, tone = ("picture", picture), Tone.CHOSEN if picture == self.picture else Tone.PLAIN
            face = tile(page, key, rect, names[picture], partial(self._choose, picture), tone)
            size = min(face.size) - 2 * gap
            spot = square(size, center=face.center)
            page.picture(spot, figures.face(picture, size), solid=True, owner=key)

    def _field(self, page: Page, row: Rect, label: str) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        erase = Button("erase", pgettext("a letter", "Erase"), "erase", self._erase if self.name else None)
        row = row.inflate(min(0, 22 * metrics.text + erase.width(page) + row.height - row.width), 0)
        spot = take(row, "left", row.height, gap)
        page.picture(spot, figures.face(self.picture, spot.width), solid=True)
        erase.place(page, take(row, "right", erase.width(page), gap))
        page.panel(row, theme.WHITE, border=theme.SKY)
        inside = row.inflate(-4 * gap, -gap)
        page.text_field = TextField(inside, label, self.name, metrics.title, self._replace)
        # Spaces that do not break keep the name on one line, and a last one moves the cursor.
        name = self.name.replace(" ", "\xa0")
        written = page.text(inside, name, size=metrics.title, bold=True, anchor="midleft", trim=True)
        cursor = Rect(0, 0, metrics.px(3), inside.height - 2 * gap)
        page.panel(cursor.move_to(midleft=(written.right + metrics.px(3), inside.centery)), theme.INK)

    def _keyboard(self, page: Page, room: Rect) -> None:
        metrics, gap = page.metrics, page.metrics.px(6)
        height = min(metrics.button + 2 * gap, (room.height + gap) // len(_LETTERS) - gap)
        room = room.inflate(0, len(_LETTERS) * (height + gap) - gap - room.height)
        for letters in _LETTERS:
            rects = columns(take(room, "top", height, gap), len(letters), gap, metrics.px(84))
            for letter, rect in zip(letters, rects, strict=True):
                click = partial(self._click_letter, letter)
                Button(("letter", letter), letter, "", click, size=metrics.speech).place(page, rect)


class ChildEditor(PlayerEditor):
    """Nothing is saved before Done. With no `child` it makes a new one, who becomes the one playing."""

    def __init__(self, app: App, child: Child | None) -> None:
        store = app.store

        def save(player: Player) -> None:
            if child:
                store.rename_child(child, player.name)
                store.change_picture(child, player.picture)
            else:
                store.choose_child(store.add_child(player.name, player.picture))

        taken = Counter(other.picture for other in store.children())
        player = (
            Player(child.name, child.picture) if child else Player("", min(PICTURES, key=taken.__getitem__))
        )
        super().__init__(app, player, save, is_new=not child)
