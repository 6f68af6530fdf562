"""The skills that a drill can train, and which of them each kind of mistake calls for."""

from enum import StrEnum

from tutor.cards.card import JOKER
from tutor.cards.refusal import Code
from tutor.rules.game import Game
from tutor.rules.moves import Declare, Knock


class Skill(StrEnum):
    """What a drill trains. The values are stored with a child's progress, beside the codes of refusals."""

    SPOT_SET = "spot-set"
    SPOT_RUN = "spot-run"
    NEAR_MISS = "near-miss"
    ADD = "add"
    CHOOSE_DRAW = "choose-draw"
    CHOOSE_DISCARD = "choose-discard"
    COUNT_POINTS = "count-points"
    DEAL = "deal"
    TURN = "turn"
    DECLARE = "declare"
    DEADWOOD = "deadwood"
    CONTRACT = "contract"
    OPENING = "opening"
    BUY = "buy"
    REARRANGE = "rearrange"


_TRAINS = {
    Skill.SPOT_SET: (Code.NOTHING_ALIKE, Code.ONE_MELD_AT_A_TIME),
    Skill.NEAR_MISS: (
        *(Code.TOO_FEW, Code.SHORT_STRAIGHT, Code.MIXED_SUITS, Code.DIFFERENT_RANKS, Code.GAP),
        *(Code.HIGH_ACE, Code.ROUND_THE_CORNER, Code.PAST_THIRTEEN, Code.TWICE_IN_RUN, Code.COLOUR_TWICE),
        *(Code.SET_FULL, Code.RUN_TOO_LONG, Code.TOO_MANY_JOKERS),
    ),
    Skill.ADD: (
        *(Code.NO_SUCH_MELD, Code.JOKER_STAYS, Code.NO_NEW_MELDS, Code.ONLY_LAY_OFF),
        *(Code.NO_SWAPPING, Code.NO_JOKER_THERE, Code.WRONG_SWAP),
    ),
    Skill.REARRANGE: (
        *(Code.TILE_OFF_TABLE, Code.JOKER_OFF_TABLE),
        *(Code.JOKER_MELD_SPLIT, Code.JOKER_NOT_REPLACED, Code.JOKER_NEEDS_NEW_MELD),
    ),
    Skill.CHOOSE_DRAW: (
        *(Code.EMPTY_PILE, Code.EMPTY_STOCK, Code.TAKE_OR_PASS, Code.PASSED_CARD),
        *(Code.NOTHING_PLAYED, Code.POOL_EMPTY, Code.POOL_NOT_EMPTY),
    ),
    Skill.DEAL: (
        *(Code.WRONG_SEAT, Code.ONE_TOO_MANY, Code.DEAL_UNFINISHED),
        *(Code.DEAL_FIRST, Code.DEAL_IS_OVER, Code.NO_SUCH_SEAT),
    ),
    Skill.TURN: (
        *(Code.DRAW_FIRST, Code.DISCARD_FIRST, Code.DRAWN_ALREADY, Code.THROW_BACK, Code.DEAD_END),
        *(Code.KEEP_A_DISCARD, Code.NO_PASSING, Code.MELDS_STAY_IN_HAND, Code.NOBODY_KNOCKED),
        *(Code.ROUND_OVER, Code.NOT_IN_THIS_GAME, Code.NOT_HELD),
    ),
    Skill.DECLARE: (
        *(Code.LOOSE_CARDS, Code.THREE_OR_FOUR, Code.CARD_IN_TWO_MELDS),
        *(Code.DECLARE_WITH_DISCARD, Code.DECLARE_WITHOUT_DISCARD),
    ),
    Skill.BUY: (Code.NOBODY_ASKED, Code.BUY_OR_PASS),
    Skill.DEADWOOD: (Code.TOO_MUCH_DEADWOOD,),
    Skill.CONTRACT: (Code.WRONG_CONTRACT, Code.CONTRACT_FIRST, Code.WHOLE_HAND),
    Skill.OPENING: (Code.OPENING_TOO_LOW, Code.OWN_MELDS_TOO_LOW, Code.OPEN_FIRST),
}
_SKILL_OF: dict[str, Skill] = {code: skill for skill in Skill for code in (skill, *_TRAINS.get(skill, ()))}


def skills_of(game: Game) -> tuple[Skill, ...]:
    closing = game.closing(JOKER)
    has = {
        Skill.CHOOSE_DISCARD: game.has_discards,
        Skill.COUNT_POINTS: game.has_points,
        Skill.DEAL: game.has_discards,
        Skill.TURN: game.has_discards,
        Skill.DECLARE: isinstance(closing, Declare),
        Skill.DEADWOOD: isinstance(closing, Knock),
        Skill.CONTRACT: game.has_contracts,
        Skill.OPENING: game.opening > 0,
        Skill.BUY: game.has_contracts,
        Skill.REARRANGE: game.rearranges,
    }
    return tuple(skill for skill in Skill if has.get(skill, True))


def skill_for(mistake: str, game: Game) -> Skill | None:
    """The skill that trains away `mistake`, or None if it cannot be practised in this game."""
    rules = game.meld_rules
    can_happen: dict[str, bool] = {
        Code.SHORT_STRAIGHT: rules.min_run > 3,
        Code.HIGH_ACE: not (game.tiles or rules.high_ace),
        Code.ROUND_THE_CORNER: not game.tiles,
        Code.PAST_THIRTEEN: game.tiles,
        Code.COLOUR_TWICE: not rules.suits_repeat,
    }
    skill = _SKILL_OF.get(mistake)
    return skill if skill in skills_of(game) and can_happen.get(mistake, True) else None
