"""Clue as a chat, on the board, against two bots: python examples/chat_game.py [SEED]

Type as at the table: `toward the kitchen`, `plum with the knife`, `I have the rope`, `no`,
`accuse Plum, Rope, Hall` or `resign`. The board is kept up to date in an SVG file, which a real
chat would post.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cluesolver import ROLL, InputError, Match

ME = "Ann"


def question(decision, view):
    if decision.kind == "show":
        return f"Show {decision.asker} a card: {' or '.join(decision.options)}."
    if decision.kind == "suggest":
        return f"Suggest a suspect and a weapon in the {decision.options[0]}, or say `no`."
    if decision.kind == "accuse":
        return "Say `no` to end your turn, or accuse with three cards."
    choices = [f"`{each}`" for each in decision.options if each in (ROLL, *view.board.rooms)]
    return f"Move from {view.places[view.token]}: {' or '.join([*choices, '`toward ROOM`'])}."


def my_answer(match, picture):
    view = match.view(ME)
    picture.write_text(view.to_svg(), encoding="utf-8")
    print(question(match.pending, view), flush=True)
    line = sys.stdin.readline()
    try:
        if not line or line.strip(" .!\n").lower() == "resign":  # or the input has ended
            match.resign(ME)
        else:
            match.apply(match.interpret(line))
    except InputError as error:
        print("Sorry:", error)


def play(match, picture):
    view = match.view(ME)
    print(f"You are {ME}, move {view.token}, and hold {', '.join(view.hand)}.")
    print(f"The board is drawn in {picture}")
    print("On your turn you may also say `accuse` with three cards, or `resign`.")
    told = 0
    while True:
        for happening in match.feed(ME, since=told):
            print(happening.text)
            told += 1
        if match.pending is None:
            break
        if match.pending.player == ME:
            my_answer(match, picture)
        else:
            match.apply(match.ask("careful"))
    print(f"{match.outcome.winner_name or 'Nobody'} has won.")


seed = int(sys.argv[1]) if sys.argv[1:] else None
with TemporaryDirectory() as folder:
    play(Match([ME, "Bob", "Cat"], seed=seed), Path(folder, "board.svg"))
