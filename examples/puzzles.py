"""Make logic puzzles with one solution, graded by the rules that their proofs need."""

import random

from cluesolver import Deck, Game, dumps, explain_solution

PLAYERS = ["Ann", "Bob", "Cat"]
DECK = Deck(
    {
        "suspects": ["Green", "Plum", "White"],
        "weapons": ["Dagger", "Rope", "Wrench"],
        "rooms": ["Hall", "Lounge", "Study"],
    }
)
GRADES = {
    "hard": {"suppose"},
    "medium": {"hand-taken-up", "need-them-all", "no-other-room"},
}


def make_puzzle(seed):
    """An onlooker's notes of random questions, cut down to those that the solution needs."""
    rng = random.Random(seed)
    puzzle = Game(PLAYERS, edition=DECK)
    [deal] = puzzle.solve().sample(1, seed=seed)
    while puzzle.solve().solution is None:
        seat = rng.randrange(len(PLAYERS))
        cards = [rng.choice(category) for category in DECK.categories.values()]
        others = PLAYERS[seat + 1 :] + PLAYERS[:seat]
        shower = next((name for name in others if set(cards) & set(deal[name])), None)
        puzzle.suggest(PLAYERS[seat], cards, shows=shower)
    needed = explain_solution(puzzle).events
    for clue in reversed(range(len(puzzle.events))):
        if clue not in needed:
            puzzle.remove(clue)
    return puzzle


def grade(proof):
    """By the hardest rule that any step uses."""
    rules = {step.rule for step in proof.steps}
    return next((name for name, harder in GRADES.items() if rules & harder), "easy")


def main():
    """Print the first puzzle of each grade."""
    wanted = {"easy", *GRADES}
    seed = 0
    while wanted:
        puzzle = make_puzzle(seed)
        proof = explain_solution(puzzle)
        if grade(proof) in wanted:
            wanted.remove(grade(proof))
            rules = ", ".join(dict.fromkeys(step.rule for step in proof.steps))
            print(f"# Puzzle {seed}, {grade(proof)}: what is in the envelope?\n{dumps(puzzle)}")
            print(f"# {proof.text} Rules: {rules}.\n")
        seed += 1


if __name__ == "__main__":
    main()
