"""A plan's notes, for the teacher to hold, and the rules that it shows, for the groups."""

from collections.abc import Mapping

import htpy as h

from tutor.lessons.model import Note
from tutor.lessons.plans import model
from tutor.lessons.plans.model import Plan
from tutor.ui.paper.document import Document, Part, footer
from tutor.ui.paper.printout import Printout
from tutor.ui.paper.rules import rules_page
from tutor.ui.paper.worksheet import note_lines
from tutor.ui.theme import CardStyle
from tutor.words.games import words_for
from tutor.words.language import _, ngettext


def plan_notes(plan: Plan, notes: Mapping[str, Note], card_style: CardStyle) -> Printout:
    """`notes` are those of the plan's lessons, by id."""
    document = Document(card_style)
    rows = [_row(document, plan, index, notes) for index in range(len(plan.parts))]
    under = " · ".join(
        filter(None, (_("Notes for the teacher"), (plan.minutes and _minutes(plan.minutes)) or ""))
    )
    sheet = h.section(".sheet")[
        document.header(plan.title(), under),
        _before(document, plan),
        h.table(".list.plan")[h.tbody[rows]],
        footer(),
    ]
    parts = [Part(_("Print the notes"), sheet)]
    if tables := dict.fromkeys(part.table for part in plan.parts if isinstance(part, model.RulesPart)):
        sheets = [rules_page(document, table.game, table.players, table.round) for table in tables]
        parts.append(Part(_("Print the rules for the groups"), sheets))
    return document.printout(_("Notes - {title}").format(title=plan.title()), parts)


def _before(document: Document, plan: Plan) -> h.Node:
    words = document.art.words
    lines = [
        h.p[h.b[f"{heading}: "], words(text())]
        for heading, text in ((_("You need"), plan.bring), (_("Before you begin"), plan.note))
        if text
    ]
    aims = [h.p[h.b[_("Aims")]], h.ul[[h.li[words(aim())] for aim in plan.aims]]] if plan.aims else []
    return bool(aims or lines) and h.div(".box.notes.small")[aims, lines]


def _row(document: Document, plan: Plan, index: int, notes: Mapping[str, Note]) -> h.Node:
    part, words = plan.parts[index], document.art.words
    begins = plan.begins_at(index)
    time = (
        h.b[f"{begins}–{begins + part.minutes}"],
        h.p(".small")[_("{count} min").format(count=part.minutes)],
    )
    lesson_note = notes.get(part.entry.id) if isinstance(part, model.LessonPart) else None
    return h.tr[
        h.td[bool(part.minutes) and time],
        h.td[h.h2[words(part.title())], h.div(".small")[_shown(document, part)]],
        h.td(".small")[
            part.note and h.p[words(part.note())],
            lesson_note and note_lines(document, lesson_note.model_copy(update={"aim": None})),
        ],
    ]


def _shown(document: Document, part: model.Part) -> h.Node:
    """What the class sees, and what is dealt."""
    lines: list[h.Node] = []
    if isinstance(part, model.LessonPart):
        lines.append(h.p[_("A lesson on the screen")])
    if isinstance(part, model.GroupsPart | model.TalkPart):
        lines.append(h.p[document.art.words(part.text())])
    if isinstance(part, model.GroupsPart | model.RulesPart | model.DemonstrationPart) and (
        table := part.table
    ):
        dealt = words_for(table.game).in_terms(
            _("{players} players get {count} cards each."),
            tiles=_("{players} players get {count} tiles each."),
        )
        lines.append(h.p[dealt.format(players=table.players, count=table.cards_each)])
    if isinstance(part, model.GroupsPart | model.TalkPart) and part.cards:
        lines.append(document.art.rows(part.cards))
    return lines


def _minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)
