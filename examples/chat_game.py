"""Clue as a chat, against two bots: python examples/chat_game.py [SEED]

Type as at the table: `plum with the knife in the lib`, `no`, `accuse Plum, Rope, Hall`, `resign`.
"""

import sys

from cluesolver import InputError, Match, Rules

ME = "Ann"
seed = int(sys.argv[1]) if sys.argv[1:] else None
match = Match([ME, "Bob", "Cat"], rules=Rules(board=False), seed=seed)


def obey(line):
    verb, _, rest = line.strip().lower().partition(" ")
    if verb == "resign" or not line:  # the end of input is hanging up
        match.resign(ME)
    elif verb == "accuse" and match.view(ME).turn == ME:  # or it would be a bot's accusation
        match.accuse(card.strip() for card in rest.split(","))
    else:
        match.apply(match.interpret(line))


print("You hold", ", ".join(match.view(ME).hand))
told = 0
while decision := match.pending:
    if decision.player != ME:
        match.apply(match.ask("careful"))
    else:
        choices = ", ".join(decision.options) if decision.kind == "show" else "cards, or `no`"
        print(f"Your turn to {decision.kind} ({choices}):", flush=True)
        try:
            obey(sys.stdin.readline())
        except InputError as error:
            print("Sorry:", error)
    for happening in match.feed(ME, since=told):
        print(happening.text)
        told += 1
print(f"{match.outcome.winner_name or 'Nobody'} has won.")
