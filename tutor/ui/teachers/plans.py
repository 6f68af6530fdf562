"""The plans to choose from, and the way into one."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.lessons.entry import OWN, Entry
from tutor.lessons.plans.checker import try_lessons
from tutor.lessons.plans.files import all_plans
from tutor.lessons.plans.loader import MAX_AIMS, load_plan
from tutor.lessons.problems import Broken
from tutor.play.plan_run import PlanRun
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import stops
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile
from tutor.ui.dialogs import tell
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.ui.saving import describe_broken
from tutor.ui.teachers import own_plans
from tutor.ui.teachers.plan_screen import PlanScreen
from tutor.words.language import _


def open_plan(app: App, entry: Entry) -> None:
    """One that is under way goes on where it was left, unless its file now has other parts."""
    try:
        plan = load_plan(entry, app.store.lessons_folder)
        try_lessons(plan)
    except Broken as error:
        tell(app, partial(describe_broken, app, error), "oops")
        return
    run = app.plan_run
    if run and run.under_way and (run.plan.id, len(run.plan.parts)) == (plan.id, len(plan.parts)):
        run.plan = plan
    else:
        run = PlanRun(plan, app.clock)
    app.open(PlanScreen(app, run))


class PlansScreen(Screen):
    takes_clicker = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager()
        self._entries: dict[tuple[Path, int], Entry] = {}

    def lay_out(self, page: Page) -> None:
        app, metrics = self.app, page.metrics
        own = Button("own-plan", _("Your own"), "plus", partial(own_plans.offer, app))
        room = menu_page(page, app, _("Plans"))
        entries, least = self._listed(), max(2 * metrics.line + metrics.gap, metrics.px(104))
        footer = take(room, "bottom", metrics.button, metrics.gap)
        own.place(page, take(footer, "left", own.width(page), metrics.gap))
        holds = max(1, (room.height + metrics.gap) // (least + metrics.gap))
        pages = -(-len(entries) // holds)
        self._pager.place(page, footer, pages)
        if pages == 1 and metrics.projector:
            page.text(footer, _("Remote: forward opens, back marks."), theme.MUTED, anchor="midright")
        shown = entries[self._pager.index * holds :][:holds]
        height = min(least * 7 // 4, (room.height + metrics.gap) // min(holds, len(entries)) - metrics.gap)
        run = app.plan_run.plan.id if app.plan_run and app.plan_run.under_way else None
        page.default = ("plan", next((entry for entry in shown if entry.id == run), shown[0]).path)
        focused = app.focus.key if app.focus.visible else page.default
        for entry in shown:
            rect = take(room, "top", height, metrics.gap)
            self._row(page, rect, entry, entries.index(entry) + 1, focused == ("plan", entry.path))
        page.clicker_order = [*(("plan", entry.path) for entry in shown), "next", "previous", "back"]

    def _listed(self) -> list[Entry]:
        """Anew each time, since a teacher may just have saved one. A title is read once for each saving."""
        listed = []
        for entry in all_plans(self.app.store.plans_folder):
            with suppress(OSError):
                listed.append(self._entries.setdefault((entry.path, entry.path.stat().st_mtime_ns), entry))
        return listed

    def _row(self, page: Page, rect: Rect, entry: Entry, number: int, marked: bool) -> None:
        app, metrics, key = self.app, page.metrics, ("plan", entry.path)
        if entry.course == OWN and not app.platform.files.folders:
            more = Button(("file", entry.path), _("More"), "list", partial(own_plans.manage, app, entry))
            more.place(page, take(rect, "right", more.width(page, True), metrics.gap), stacked=True)
        tone = Tone.PRIMARY if marked else Tone.PLAIN
        inside = tile(page, key, rect, entry.title(), partial(open_plan, app, entry), tone)
        inside = inside.inflate(-3 * metrics.gap, -metrics.gap // 2)
        size = inside.height * 4 // 5
        picture = (
            stops.with_cards(entry.picture, metrics.card_style, number, size, theme.WHITE)
            if entry.picture
            else stops.with_icon("warning" if entry.broken else "list", number, size, theme.WHITE)
        )
        spot = square(size, center=take(inside, "left", size, 2 * metrics.gap).center)
        page.picture(spot, picture, solid=True, owner=key)
        title, aims = entry.title(), " ".join(entry.aims()[:MAX_AIMS])
        above = page.measure(title, metrics.title, True, inside.width).height
        if aims and above + (below := page.measure(aims, width=inside.width).height) <= inside.height:
            inside = inside.aligned(inside.width, above + below, "center")
            page.text(take(inside, "bottom", below), aims, anchor="topleft", trim=True, owner=key)
        page.text(inside, title, theme.INK, metrics.title, True, "midleft", entry.course == OWN, key)
