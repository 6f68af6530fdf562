"""A scene as plain sentences, one to a line."""

from collections.abc import Iterator

from tutor.cards.card import Card, Cards
from tutor.cards.tile_steps import small_steps
from tutor.play.scene import Area, Choose, Number, Pick, Scene
from tutor.rules.game import Phase, State
from tutor.rules.moves import Move, Table
from tutor.rules.outcome import Sum, Term
from tutor.words.language import N_, _, ngettext
from tutor.words.markup import chip, chips
from tutor.words.names import discard_name, either, listed, part_name, stock_name
from tutor.words.sums import sum_intro, sum_text
from tutor.words.tile_steps import instruction

# Translators: the words of a move, in this order. Only English and Norwegian ones can be typed.
_MOVE_WORDS = N_(
    "deal, to, turn-up, draw, take, meld, add, low, discard, declare, knock, with, done, buy, pass, table"
)


def table(scene: Scene) -> Iterator[str]:
    """Sentences for the piles, melds, hands, sums and scores that are in view."""
    if scene.state and not (scene.sum or scene.sheet):
        yield from _state(scene.state, scene)
    for number, row in enumerate(scene.rows, 1):
        yield _("Row {number}: {cards}.").format(number=number, cards=chips(row))
    if scene.hand:
        yield _("You have {cards}.").format(cards=chips(scene.hand))
    if scene.sum:
        yield from _sum(scene.sum, scene)
    if scene.sheet:
        names = scene.names
        for label, numbers in scene.sheet.rows:
            yield f"{label}: {', '.join(f'{names[seat]} {number}' for seat, number in enumerate(numbers))}."
    if scene.stars is not None:
        yield ngettext("You get {count} star.", "You get {count} stars.", scene.stars).format(
            count=scene.stars
        )


def marks(scene: Scene) -> Iterator[str]:
    """Sentences for what the window would highlight or point an arrow at."""
    if scene.curtain:
        return
    for group in scene.groups:
        text = _("A meld: {cards}.") if group.complete else _("Nearly a meld: {cards}.")
        yield text.format(cards=chips(group.cards))
    if scene.lit:
        yield _("Look at {cards}.").format(cards=listed(map(chip, dict.fromkeys(scene.lit))))
    if places := _lit_places(scene):
        yield _("Lit up: {places}.").format(places=listed(places))
    if isinstance(scene.arrow, Table) and scene.state:
        steps = small_steps([meld.cards for meld in scene.state.table], scene.arrow.melds)
        yield from map(instruction, steps if len(steps) > 1 else ())
    if scene.arrow:
        yield _("Try typing: {answer}").format(answer=_as_typed(scene.arrow))
    if scene.lit_choice is not None and isinstance(scene.question, Choose):
        yield _("Try typing: {answer}").format(answer=choice_keys(scene.question)[scene.lit_choice])


def choice_keys(question: Choose) -> tuple[str, ...]:
    """What to type for each choice: its number, unless the choices are numbers themselves."""
    if all(label.isdigit() for label in question.labels):
        return question.labels
    return tuple(str(number) for number in range(1, len(question.labels) + 1))


def request(scene: Scene) -> Iterator[str]:
    """Sentences that say what can be typed now."""
    match scene.question:
        case Choose(labels) as question if choice_keys(question) == labels:
            yield _("Type {choices}.").format(choices=either(labels))
        case Choose(labels):
            yield from (f"{number}: {label}" for number, label in enumerate(labels, 1))
            yield _("Type the number of your answer.")
        case Pick(1):
            yield _("Type the one that you pick.")
        case Pick():
            yield _("Type the ones that you pick, with spaces between.")
        case Number():
            yield _("Type a number.")
        case _ if scene.acting:
            yield _("Type your move.")
    if scene.go_on:
        yield _("Press Enter: {label}").format(label=scene.go_on)


def _state(state: State, scene: Scene) -> Iterator[str]:
    names = scene.names
    if state.phase is Phase.DEAL:
        for seat in state.seats:
            yield _("Seat {number}: {name}.").format(number=seat + 1, name=names[seat])
    yield _("{pile}: {count} left.").format(pile=stock_name(state.game), count=len(state.stock))
    if state.discard:
        yield _("On top of the discard pile: {card}.").format(card=chip(state.discard[0]))
    for number, meld in enumerate(state.table, 1):
        yield _("Meld {number}: {cards}.").format(number=number, cards=chips(meld.cards))
    for seat in (state.after(scene.seat, steps + 1) for steps in state.seats):
        hand, yours = state.hands[seat], seat == names.you
        face_up = state.hands_shown or (not scene.curtain and (yours or scene.open_hands))
        if hand and face_up and state.phase is not Phase.DEAL:
            text = _("You have {cards}.") if yours else _("{name} has {cards}.")
        elif not hand and state.phase is not Phase.DEAL:
            text = _("You have nothing left.") if yours else _("{name} has nothing left.")
        elif yours:
            text = _("You have {count} in hand.")
        else:
            text = _("{name} has {count} in hand.")
        yield text.format(name=names[seat], cards=chips(_by_suit(hand)), count=len(hand))
    rows = tuple(meld.cards for meld in state.table)
    running = scene.acting and state.game.running_sum(state, scene.seat, rows)
    if running and running.terms and not scene.curtain and state.phase is not Phase.DEAL:
        yield sum_text(running, names)


def _sum(sum_: Sum, scene: Scene) -> Iterator[str]:
    def name(term: Term) -> str:
        if term.seat is not None:
            return scene.names[term.seat]
        return chip(term.of) if isinstance(term.of, Card) else part_name(term.of)

    terms = (f"{'−' if term.value < 0 else '+'} {name(term)} ({abs(term.value)})" for term in sum_.terms)
    working, asking = " ".join(terms).removeprefix("+ "), isinstance(scene.question, Number)
    # With no table there is nobody whose sum it is.
    yield f"{working}." if asking or scene.state else f"{working} = {sum_.total}."
    if scene.state:
        yield (sum_intro if asking else sum_text)(sum_, scene.names)


def _lit_places(scene: Scene) -> list[str]:
    if scene.state is None:
        return []
    piles = {Area.STOCK: stock_name(scene.state.game), Area.DISCARD: discard_name()}
    seats = [scene.names[seat] for seat in sorted(scene.lit_seats)]
    return [*(name for area, name in piles.items() if area in scene.lit_areas), *seats]


def _as_typed(move: Move) -> str:
    words = dict(zip(_MOVE_WORDS.split(", "), _(_MOVE_WORDS).split(", "), strict=True))
    return " ".join(words.get(word, word) for word in str(move).split())


def _by_suit(hand: Cards) -> list[Card]:
    return sorted(hand, key=lambda card: (card.is_joker, card.suit, card.rank))
