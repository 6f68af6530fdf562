"""The games, by the name that the notation gives them."""

from tutor.rules.basic import Basic
from tutor.rules.game import Game
from tutor.rules.gin import Gin
from tutor.rules.kids import Kids
from tutor.rules.liverpool import Liverpool
from tutor.rules.rummikub import Rummikub

GAMES: dict[str, type[Game]] = {game.name: game for game in (Kids, Basic, Gin, Liverpool, Rummikub)}
