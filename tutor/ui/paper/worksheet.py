"""A worksheet: pages of tasks, and then the answer key."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h

from tutor.lessons.model import Note
from tutor.play.worksheet.task import Mark, Seating, Shown, Task
from tutor.ui.art.svg import drawing
from tutor.ui.paper import task_layout
from tutor.ui.paper.document import Document, Part, footer, write_on
from tutor.ui.paper.printout import Printout
from tutor.ui.paper.task_layout import Page, Placed, Room
from tutor.ui.theme import CardStyle
from tutor.words.language import _

_MOST_STRETCH = 1.45  # of a row of tasks, on a page that is not full


class Heading(NamedTuple):
    title: str
    under: str
    number: str = ""  # tells one sheet of a game from another, on its key too


def worksheet(
    heading: Heading, tasks: Sequence[Task], card_style: CardStyle, note: Note | None = None
) -> Printout:
    document, pages = Document(card_style), task_layout.pages(tasks)
    order = [placed.task for page in pages for row in page for placed in row]
    sheets, done = [], 0
    for index, page in enumerate(pages):
        count = (
            _("Page {number} of {count}").format(number=index + 1, count=len(pages)) if len(pages) > 1 else ""
        )
        sheets.append(
            h.section(".sheet.full")[
                document.header(heading.title, heading.under, write_on(_("Name:"))),
                None if index else _remember(document, tasks),
                _tasks(document, page, done),
                footer(heading.number, count),
            ]
        )
        done += sum(map(len, page))
    title = _("Worksheet - {title}").format(title=" - ".join(filter(None, (heading.title, heading.number))))
    key = _key(document, heading, order, note)
    return document.printout(title, [Part(_("Print the tasks"), sheets), Part(_("Print the answers"), key)])


def _remember(document: Document, tasks: Sequence[Task]) -> h.Node:
    told = [(h.span[document.art.words(reminder)], " ") for reminder in task_layout.reminders(tasks)]
    colours = any(task.tiles for task in tasks) and h.p[document.art.colours()]
    if not (told or colours):
        return None
    return h.div(".box.remember")[h.b[_("Remember:")], h.div[h.p[told], colours]]


def _tasks(document: Document, page: Page, before: int) -> h.Node:
    rows = []
    for row in page:
        tallest = max(placed.height for placed in row) * _MOST_STRETCH
        boxes = [_task(document, placed, number) for number, placed in enumerate(row, before + 1)]
        rows.append(h.div(".tasks", style=f"max-height:{tallest:.0f}mm")[boxes])
        before += len(row)
    return rows


def _task(document: Document, placed: Placed, number: int) -> h.Node:
    task, words = placed.task, document.art.words
    return h.div(".box.task", style=f"--card:{placed.card}mm")[
        h.div(".asked")[
            h.span(".number")[number],
            h.div[h.p[words(task.words)], h.p(".facts")[words(" ".join(task.facts))]],
            h.svg(".mark", viewBox="0 0 24 24", aria_hidden="true")[
                document.drawings.use(drawing(f"pencil-{task.mark}"))
            ],
        ],
        h.div(class_=["work", task.mark is Mark.LINE and "apart"])[
            [h.div[[_part(document, task, part) for part in line]] for line in placed.lines]
        ],
    ]


def _part(document: Document, task: Task, part: Shown | Room) -> h.Node:
    art = document.art
    match part:
        case Shown(label, rows, gap):
            cards = art.rows(rows, task.tiles)
            if gap is not None:
                faces = [art.card(card, task.tiles) for card in rows[0]]
                cards = h.div(".cards")[faces[:gap], art.blank(task.tiles, "?"), faces[gap:]]
            return h.figure(class_=part is task.hand and "spread")[label and h.figcaption[label], cards]
        case Room.BLANKS:
            return h.div(".rows")[[h.div(".cards")[[art.blank(task.tiles)] * count] for count in task.blanks]]
        case Room.NUMBER:
            return h.div(".sum")["=", h.span(".square")]
        case Room.SEATING:
            assert task.seating
            return _seating(document, task.seating)
        case Room.CHOICES_IN_A_ROW | Room.CHOICES_IN_A_COLUMN:
            css = {"column": part is Room.CHOICES_IN_A_COLUMN, "numbered": task.mark is Mark.WRITE}
            return h.div(class_=["choices", css])[[h.p[h.span[art.words(choice)]] for choice in task.choices]]


def _seating(document: Document, seating: Seating) -> h.Node:
    """The child is at the bottom, and the others follow clockwise."""
    seats, count = [], len(seating.names)
    for seat, (name, caption) in enumerate(zip(seating.names, seating.captions, strict=True)):
        at = cmath.rect(1, cmath.pi * (0.5 + 2 * seat / count))
        place = f"left:{41 + 30 * at.real:.1f}mm;top:{23 + 16 * at.imag:.1f}mm"
        box = seating.boxes and h.span(".square")
        seats.append(h.div(".seat", style=place)[h.p[h.b[name], h.small[caption]], box])
    return h.div(".seating")[
        h.svg(viewBox="0 0 24 16")[document.drawings.use(drawing("paper-clockwise"))], seats
    ]


def _key(document: Document, heading: Heading, tasks: Sequence[Task], note: Note | None) -> h.Node:
    words = document.art.words
    rows = [
        h.tr[
            h.td[h.span(".number")[number]],
            h.td[
                h.p(".small")[words(task.words)],
                h.p[
                    h.span(".answer")[words(task.answer)], " ", h.span(".small.because")[words(task.because)]
                ],
            ],
        ]
        for number, task in enumerate(tasks, 1)
    ]
    notes = note_lines(document, note) if note else []
    return h.section(".sheet")[
        document.header(_("Answer key"), " · ".join(filter(None, heading))),
        h.table(".list.key")[h.tbody[rows]],
        bool(notes) and h.div(".box.notes.small")[notes],
        footer(heading.number),
    ]


def note_lines(document: Document, note: Note) -> list[h.Node]:
    parts = (
        (_("Aim"), note.aim),
        (_("Ask the class"), note.question),
        (_("The usual mistake"), note.mistake),
    )
    return [h.p[h.b[f"{heading}: "], document.art.words(text())] for heading, text in parts if text]
