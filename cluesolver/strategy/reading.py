from cluesolver.game import Game
from cluesolver.strategy.hunch import reading


def read_table(game: Game, seed: int, _: None) -> reading.TableReading:
    return reading.read_table(game, seed)
