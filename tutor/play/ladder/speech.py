"""What the guide says about the ladder."""

from tutor.coach.ladder.rivals import ANIMALS, LADDERS
from tutor.play.ladder.record import LadderRecord, Rung, Score, animal_at
from tutor.play.ladder.styles import STYLES, StyleWords
from tutor.words.language import _


def style_at(rung: Rung) -> StyleWords:
    return STYLES[LADDERS[rung.game].rival(rung.animal).style]


def score_text(score: Score) -> str:
    """The child's matches come first."""
    return f"{score.won}–{score.lost}"


def score_speech(score: Score) -> str:
    return _("Matches won: {won}. Matches lost: {lost}.").format(won=score.won, lost=score.lost)


def needs_a_tip(record: LadderRecord, rung: Rung) -> bool:
    return record.score(rung).lost > 0 and not record.has_beaten(rung)


def guidance(record: LadderRecord, rung: Rung) -> str:
    """For the animal that is looked at: who is next, or after a loss how to beat it."""
    coming, score, name = record.next_in(rung.game), record.score(rung), animal_at(rung).name
    if needs_a_tip(record, rung):
        return _(style_at(rung).tip)
    if coming is None:
        return _("You have beaten them all! Play again, or try another game.")
    if score.won:
        text = _("You have beaten {name}. Next is {next}!")
    elif rung != coming:
        text = _("You may try {name} now, but {next} is next.")
    elif rung.animal == ANIMALS[0]:
        text = _("Beat the animals one by one. First is {name}!")
    elif rung.animal == ANIMALS[-1]:
        text = _("Only {name} is left, and she is the Expert!")
    else:
        text = _("Next is {name}. Win the match, and the trophy is yours!")
    return text.format(name=name, next=animal_at(coming).name)
