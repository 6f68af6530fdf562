"""Which lesson treats each kind of mistake."""

from tutor.cards.refusal import Code
from tutor.coach.drills.skills import Skill

# The first lesson is for a class in a course that has none of them.
_TREATED_IN: dict[tuple[str, ...], str] = {
    (Skill.SPOT_SET, Code.DIFFERENT_RANKS): "kids/sets basic/sets gin/melds liverpool/melds rummikub/groups",
    (Code.TOO_FEW,): "kids/sets basic/sets gin/melds liverpool/melds rummikub/runs",
    (Skill.SPOT_RUN, Code.MIXED_SUITS, Code.GAP, Code.TWICE_IN_RUN): (
        "kids/runs basic/runs gin/melds liverpool/melds rummikub/runs"
    ),
    (Skill.NEAR_MISS, Code.NOTHING_ALIKE): "kids/melds basic/runs gin/melds liverpool/melds rummikub/groups",
    (Code.HIGH_ACE, Code.ROUND_THE_CORNER): "kids/runs basic/ace liverpool/melds",
    (Code.SET_FULL, Code.ONE_MELD_AT_A_TIME): "basic/sets rummikub/groups",
    (Code.SHORT_STRAIGHT, Code.RUN_TOO_LONG, Code.TOO_MANY_JOKERS): "liverpool/melds",
    (Skill.ADD, Code.NO_SUCH_MELD): "basic/adding gin/laying-off liverpool/adding rummikub/adding",
    (Code.CARD_IN_TWO_MELDS,): "gin/two-melds kids/winning",
    (Skill.DEAL, Code.WRONG_SEAT, Code.ONE_TOO_MANY, Code.DEAL_UNFINISHED): "kids/dealing",
    (Code.DEAL_FIRST, Code.DEAL_IS_OVER, Code.NO_SUCH_SEAT): "kids/dealing",
    (Skill.CHOOSE_DRAW, Code.DRAW_FIRST, Code.DISCARD_FIRST, Code.DRAWN_ALREADY): "kids/drawing basic/turn",
    (Skill.TURN, Code.NO_PASSING, Code.NOT_HELD, Code.NOT_IN_THIS_GAME): "basic/turn kids/discarding",
    (Skill.CHOOSE_DISCARD,): "kids/discarding basic/turn tactics/high-cards liverpool/tactics",
    (Code.THROW_BACK, Code.DEAD_END): "basic/throw-back kids/discarding",
    (Code.EMPTY_PILE, Code.EMPTY_STOCK): "kids/empty-stock basic/pile",
    (Code.ROUND_OVER,): "basic/going-out kids/winning",
    (Code.KEEP_A_DISCARD,): "basic/family-rules",
    (Code.JOKER_STAYS,): "basic/house-rules liverpool/adding",
    (Code.NO_SWAPPING, Code.NO_JOKER_THERE, Code.WRONG_SWAP): "basic/family-rules liverpool/house-rules",
    (Skill.COUNT_POINTS,): "basic/points gin/deadwood liverpool/points rummikub/scoring",
    (Skill.DECLARE, Code.LOOSE_CARDS, Code.THREE_OR_FOUR): "kids/winning",
    (Code.DECLARE_WITH_DISCARD, Code.DECLARE_WITHOUT_DISCARD): "kids/winning",
    (Code.MELDS_STAY_IN_HAND,): "gin/melds kids/winning",
    (Skill.DEADWOOD,): "gin/deadwood",
    (Code.TOO_MUCH_DEADWOOD,): "gin/knocking",
    (Code.TAKE_OR_PASS, Code.PASSED_CARD): "gin/house-rules",
    (Code.NOBODY_KNOCKED, Code.ONLY_LAY_OFF): "gin/laying-off",
    (Skill.CONTRACT, Code.WRONG_CONTRACT): "liverpool/contracts",
    (Code.CONTRACT_FIRST, Code.NO_NEW_MELDS): "liverpool/adding",
    (Code.WHOLE_HAND,): "liverpool/last-round",
    (Skill.BUY, Code.NOBODY_ASKED, Code.BUY_OR_PASS): "liverpool/buying",
    (Code.NOTHING_PLAYED, Code.POOL_EMPTY, Code.POOL_NOT_EMPTY): "rummikub/round",
    (Code.PAST_THIRTEEN,): "rummikub/runs",
    (Code.COLOUR_TWICE,): "rummikub/groups",
    (Skill.OPENING, Code.OPENING_TOO_LOW, Code.OPEN_FIRST): "rummikub/opening",
    (Skill.REARRANGE, Code.TILE_OFF_TABLE): "rummikub/rearranging",
    (Code.JOKER_OFF_TABLE,): "rummikub/joker",
    (Code.OWN_MELDS_TOO_LOW, Code.JOKER_MELD_SPLIT): "rummikub/house-rules",
    (Code.JOKER_NOT_REPLACED, Code.JOKER_NEEDS_NEW_MELD): "rummikub/house-rules",
}
_LESSONS = {code: lessons.split() for codes, lessons in _TREATED_IN.items() for code in codes}


def lesson_for(mistake: str, course: str) -> str | None:
    """The lesson's id, in `course` if that has one. None for a code that a newer version stored."""
    lessons = _LESSONS.get(mistake, [])
    return min(lessons, key=lambda lesson: not lesson.startswith(f"{course}/"), default=None)
