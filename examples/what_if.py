"""Ask what each possible answer to a suggestion would tell you, without noting any of them."""

from pathlib import Path

from cluesolver import Contradiction, load

game = load(Path(__file__).with_name("mid-game.clue"))
question = ["White", "Dagger", "Study"]

for shows in [{"Bob": "White"}, {"Cat": "Dagger"}, {"Dan": "White"}, None]:
    trial = game.copy()
    trial.suggest("Ann", question, shows=shows)
    try:
        analysis = trial.solve()
    except Contradiction:
        print(f"{shows}: cannot happen")
    else:
        print(f"{shows}: {len(analysis.candidates())} envelopes left")
