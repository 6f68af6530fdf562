"""Tasks to lay down, add, go out, declare or knock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.cards.arrange import all_melds
from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import Meld, extend, read_meld
from tutor.cards.work_limit import spend
from tutor.lessons.attempt import Attempt
from tutor.lessons.goals.goal import LEARNER_SEAT, Made
from tutor.lessons.goals.reading import read_goal
from tutor.lessons.move_words import from_hand
from tutor.lessons.named_values import some_cards
from tutor.play.remark import say
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.move_words import changed_melds, moves_told
from tutor.play.worksheet.picking import circle_a
from tutor.play.worksheet.table import in_pieces
from tutor.play.worksheet.task import Mark, Task, any_of, for_example
from tutor.rules.game import State
from tutor.rules.moves import Add, Declare, Discard, Lay, Swap
from tutor.words.games import words_for
from tutor.words.language import _, ngettext
from tutor.words.markup import chip, chips
from tutor.words.names import listed

Goals = Mapping[str, object]


def closing(state: State, goals: Goals) -> Task | None:
    """To declare or knock."""
    game = state.game
    asked = {name: goals[name] for name in ("gin", "deadwood") if name in goals}
    attempt = Attempt(state, goal=read_goal(asked or "turn-ended"))
    tried = (attempt.play(move) for card in dict.fromkeys(state.hand) if (move := game.closing(card)))
    ways = [each.made[0] for each in tried if isinstance(each, Attempt) and each.solved]
    if not ways:
        return None
    thrown = [from_hand(way.move, state) for way in ways]
    best = game.arrange(without(state.hand, thrown[0]))
    because = _("Keep {melds}.").format(melds=listed(chips(meld.cards) for meld in best.melds))
    task = Task(
        _("Circle the cards that go together. Cross out the one that is left over."),
        Mark.CROSS,
        any_of(thrown),
        because if best.melds else "",
        hand=table.hand(state),
    )
    if isinstance(ways[0].move, Declare):
        return task
    words = _("Circle your melds. Cross out a card, so that you can knock.")
    if "gin" in asked:
        words = _("Circle your melds. Cross out a card, so that you get gin.")
    elif asked:
        words = _("Circle your melds. Cross out a card, and knock with as little deadwood as you can.")
    needed = (*reminders.melds(game), *reminders.deadwood(), *reminders.knocking(game))
    return replace(task, words=words, reminders=(*needed, *reminders.values(game, state.hand)))


def going_out(moves: Sequence[Made]) -> Task:
    state, kinds = moves[0].before, {type(made.move) for made in moves}
    words = say(
        _("You can go out!"),
        _("Draw a line from the card that you swap to the joker.") if Swap in kinds else "",
        _("Circle what you lay down.") if Lay in kinds else "",
        _("Draw lines from the cards that you add.") if Add in kinds else "",
        _("Cross out your discard.") if Discard in kinds else "",
    )
    mark = Mark.LINE if kinds & {Add, Swap} else Mark.CIRCLE
    return _at_the_table(Task(words, mark, for_example(moves_told(moves))), state, mark is Mark.LINE)


def laying(moves: Sequence[Made], goals: Goals) -> Task:
    """New melds, from the hand alone."""
    state = moves[0].before
    game, laid = state.game, [row for made in moves for row in changed_melds(made)]
    answer = for_example(listed(map(chips, laid)))
    if LEARNER_SEAT not in state.down and game.has_contracts:
        words = _("Find {contract}. Circle the cards.").format(contract=words_for(game).contract(state.round))
        return replace(_at_the_table(Task(words, Mark.CIRCLE, answer), state), facts=())
    if LEARNER_SEAT not in state.down and game.opening:
        return _opening(state, laid, answer, goals)
    if len(laid) > 1:
        words = _("Find {count} melds. Circle them.").format(count=len(laid))
        return replace(_at_the_table(Task(words, Mark.CIRCLE, answer), state), facts=())
    melds = all_melds(state.hand, game.meld_rules)
    kind = None if goals.get("laid") == "any" else _meld(state, laid[0]).kind
    melds = [meld for meld in melds if kind in (None, meld.kind)]
    words = circle_a(kind, game)
    if "at-least" in str(goals.get("laid")):
        most = max(len(meld.cards) for meld in melds)
        melds = [meld for meld in melds if len(meld.cards) == most]
        words = say(words, _("Make it as big as you can."))
    answer, hand = any_of(meld.cards for meld in melds), table.hand(state)
    return Task(words, Mark.CIRCLE, answer, hand=hand, reminders=reminders.melds(game, kind))


def adding(solution: Sequence[Made], trusted: bool) -> Task:
    """All that can be added, unless the task's own words are `trusted` to ask for the `solution`."""
    state = solution[0].before
    moves = solution if trusted else _most_added(state, {})
    words = ngettext(
        "{count} card fits on the table. Draw a line from it to its place.",
        "{count} cards fit on the table. Draw a line from each to its place.",
        len(moves),
    )
    told = moves_told(moves)
    answer = for_example(told) if _has_a_choice(moves) else told
    return _at_the_table(Task(words.format(count=len(moves)), Mark.LINE, answer), state, True)


def swapping(made: Made) -> Task:
    words = _("Which card can take the joker’s place? Draw a line from it to the joker.")
    answer = chips(from_hand(made.move, made.before))
    return replace(_at_the_table(Task(words, Mark.LINE, answer), made.before, True), facts=())


def playing_tiles(made: Made, goals: Goals, trusted: bool) -> Task:
    state, melds = made.before, changed_melds(made)
    played = from_hand(made.move, state)
    if not any(without(meld, played) for meld in melds) and len(made.after.table) == len(state.table) + len(
        melds
    ):
        return laying([made], goals)
    answer = for_example(listed(map(chips, melds)))
    if len(made.after.table) == len(state.table) and not any(
        all(without(old.cards, new.cards) for new in made.after.table) for old in state.table
    ):
        words = _("Draw a line from each tile that fits to its place on the table.")
        if not trusted:  # the lesson may hold a tile back
            answer = for_example(listed(map(chips, _most_tiles_added(state) or melds)))
        return _at_the_table(Task(words, Mark.LINE, answer), state, True)
    words = say(
        _("Play {tiles}.").format(tiles=listed(map(chip, played))),
        _("You may move tiles on the table. Draw the melds that you make."),
    )
    return _at_the_table(Task(words, Mark.WRITE, answer, blanks=tuple(map(len, melds))), state, True)


def _most_tiles_added(state: State) -> list[Cards]:
    rows, hand = [meld.cards for meld in state.table], sorted(state.hand, key=lambda tile: tile == JOKER)

    def longer() -> tuple[int, Meld] | None:
        for tile in hand:
            for at, row in enumerate(rows):
                if isinstance(meld := extend(_meld(state, row), tile, state.game.meld_rules), Meld):
                    hand.remove(tile)
                    return at, meld
        return None

    while found := longer():
        rows[found[0]] = found[1].cards
    return [row for row, meld in zip(rows, state.table, strict=True) if row != meld.cards]


def _opening(state: State, laid: list[Cards], answer: str, goals: Goals) -> Task:
    game, places = state.game, [place for row in laid for place in _meld(state, row).places]
    return Task(
        say(
            in_pieces(
                game, _("Circle cards that you can open with."), _("Circle tiles that you can open with.")
            ),
            _("Do not use {cards}.").format(cards=chips(some_cards(goals["keeps"])))
            if "keeps" in goals
            else "",
            _("How much are they worth?"),
        ),
        Mark.CIRCLE,
        answer,
        f"{' + '.join(map(str, places))} = {sum(places)}.",
        hand=table.hand(state),
        number=True,
        reminders=(*reminders.melds(game), *reminders.opening(game)),
    )


def _meld(state: State, cards: Cards) -> Meld:
    meld = read_meld(cards, state.game.meld_rules)
    assert isinstance(meld, Meld)
    return meld


def _at_the_table(task: Task, state: State, with_melds: bool = False) -> Task:
    return replace(
        task,
        facts=table.standing(state),
        given=table.melds(state) if with_melds else (),
        hand=table.hand(state),
        reminders=reminders.melds(state.game),
    )


def _additions(state: State) -> list[Made]:
    if state.over or state.actor != LEARNER_SEAT:
        return []
    game = state.game
    tried = (Add(card, meld) for card in dict.fromkeys(state.hand) for meld in range(len(state.table)))
    return [Made(state, move, after) for move in tried if isinstance(after := game.play(state, move), State)]


def _most_added(state: State, known: dict[object, list[Made]]) -> list[Made]:
    if state.table not in known:
        spend(20 * len(state.hand) * len(state.table))
        ways = ([made, *_most_added(made.after, known)] for made in _additions(state))
        known[state.table] = max(ways, key=len, default=[])
    return known[state.table]


def _has_a_choice(moves: Sequence[Made]) -> bool:
    """Whether one of the cards fits in more than one meld."""
    return any(
        sum(
            from_hand(other.move, made.before) == from_hand(made.move, made.before)
            for other in _additions(made.before)
        )
        > 1
        for made in moves
    )
