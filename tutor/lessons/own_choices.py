"""Finding the right one of a question's `choices`, when the answer repeats its words."""

from collections.abc import Mapping

from tutor.cards.malformed import Malformed
from tutor.lessons.named_values import bare, word
from tutor.lessons.questions.reading import ANSWERS
from tutor.lessons.yaml_mistakes import in_brackets


def chosen(choices: object, written: object) -> int | None:
    """Its number, from 1. Raises `Malformed` if the answer is words that fit no choice, or several."""
    if isinstance(choices, str) and "," in choices:
        raise in_brackets(choices).under("choices")
    answer = str(written) if word(written) else ""
    if not answer or not isinstance(choices, list) or not 2 <= len(choices) <= 6:
        return None
    versions = [list(each.values()) if isinstance(each, Mapping) else [each] for each in choices]
    for read in (word, bare):
        found = [at for at, texts in enumerate(versions, 1) if read(answer) in map(read, texts)]
        if len(found) == 1:
            return found[0]
        if found:
            raise Malformed("“{text}” is among the choices twice.", text=answer[:60]).under("choices")
    if bare(answer) in ANSWERS.keys() - {"yes", "no"}:
        return None
    error = Malformed(
        "“{text}” is not one of the choices. Repeat the right one, or give its place: "
        "“answer: {{choice: 1}}”.",
        text=answer[:60],
    )
    raise error.suggest(answer, [str(text)[:60] for texts in versions for text in texts[:5]]).under("answer")
