"""What moves at our table: cards that travel or are carried, and the lights that show where they may go."""

from tutor.cards.card import Card
from tutor.ui import theme
from tutor.ui.app import App
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame, Panel, centred
from tutor.ui.our_table.card_places import CardPlaces, Laid
from tutor.ui.table import effects
from tutor.ui.table.sprites import Sprites, carried
from tutor.ui.text import render


class OurTableAnimator:
    """`board` is the latest layout."""

    board: CardPlaces

    def __init__(self, app: App) -> None:
        self._app = app
        self._sprites = Sprites()
        self._laid_for: object = None
        self._carried: Laid | Card | None = None
        self._from = self._to = (0, 0)

    def set(self, board: CardPlaces) -> None:
        """After a resize, or a change between cards and tiles, everything is simply where it belongs."""
        laid_for = (board.page.metrics, board.tiles)
        self.board, same, self._laid_for = board, self._laid_for == laid_for, laid_for
        self._place(travel=same)

    def carry(self, key: Laid | Card, start: Point, at: Point) -> None:
        self._carried, self._from, self._to = key, start, at
        self._place(travel=True)

    def let_go(self) -> Laid | Card | None:
        key, self._carried = self._carried, None
        return key

    def shake(self) -> None:
        if not self._app.store.settings.less_motion:
            self._sprites.shake(self._app.clock())

    def hurry(self) -> None:
        self._sprites.hurry(self._app.clock())

    def moving(self) -> bool:
        return self._sprites.moving(self._app.clock())

    def layers(self) -> Frame:
        board = self.board
        cards = self._sprites.layers(self._app.clock(), board.page.metrics.card_style, board.tiles)
        return self._drop_lights() + cards if self._carried else cards + self._values()

    def _place(self, travel: bool) -> None:
        board, key = self.board, self._carried
        goals = [*board.in_deck, *board.laid.values()]
        lifted = (
            board.laid.get(key)
            if isinstance(key, Laid)
            else next((g for g in board.in_deck if g.card == key), None)
        )
        if lifted:
            goals.remove(lifted)
            goals.append(carried(lifted, (self._to[0] - self._from[0], self._to[1] - self._from[1])))
        travel = travel and not self._app.store.settings.less_motion
        self._sprites.place(goals, Rect(*board.deck_area.center, 2, 2), self._app.clock(), travel)

    def _drop_lights(self) -> Frame:
        board, metrics = self.board, self.board.page.metrics
        under = board.place_at(self._to)
        lights = [effects.drop_light(rect, metrics, place == under) for place, rect in board.areas.items()]
        if isinstance(self._carried, Laid):
            lights.append(
                effects.drop_light(board.deck_area, metrics, board.deck_area.collidepoint(self._to))
            )
        return lights

    def _values(self) -> Frame:
        """What each card counts, at its foot."""
        page, layers = self.board.page, []
        for seen, value in self.board.values:
            size = max(11, min(page.metrics.text, seen.width * 2 // 3, seen.height // 3))
            number = page.measure(str(value), size, bold=True)
            plate = Panel((max(number.height, number.width + size // 3), number.height), theme.SUN, size)
            centre = (seen.centerx, seen.bottom)
            layers += [centred(plate, centre), centred(render(number, theme.INK, True), centre)]
        return layers
