"""A house variant: the cards are dealt again until they meet rules that everyone knows."""

from functools import reduce
from operator import and_
from pathlib import Path

from cluesolver import ENVELOPE, Has, HasAny, HasCount, load

game = load(Path(__file__).with_name("mid-game.clue"))


def implies(cause, effect):
    return ~cause | effect


house_rules = reduce(
    and_,
    [
        # Every hand has a room or two.
        *(HasCount(player, "rooms", least=1, most=2) for player in game.players),
        # Nobody holds both the Dagger and the Revolver.
        *(~Has(player, ["Dagger", "Revolver"]) for player in game.players),
        # Mustard would only ever shoot, and White would never leave the servants' side.
        implies(Has(ENVELOPE, "Mustard"), Has(ENVELOPE, "Revolver")),
        implies(Has(ENVELOPE, "White"), HasAny(ENVELOPE, ["Kitchen", "Dining Room"])),
    ],
)

usual, ours = game.solve(), game.solve(given=house_rules)
print(f"The house rules leave {ours.deals:,} of {usual.deals:,} deals. The likeliest envelopes:")
for cards, odds in ours.candidates(limit=3):
    print(f"  {float(odds):.0%}  {', '.join(cards)}")

for holder in game.holders:
    if ruled_out := [card for card in ours.cant(holder) if card not in usual.cant(holder)]:
        print(f"Only the house rules prove that {holder} lacks {', '.join(ruled_out)}.")

question = Has("Bob", "Revolver") & Has(ENVELOPE, "Dining Room")
print(f"Bob has the Revolver, and it was the Dining Room: {game.chance(question)} as usual,")
print(f"and {game.chance(question, given=house_rules)} in this house.")

what_if = game.solve(given=house_rules & Has("Dan", "White"))
print(f"If Dan showed me White, {len(what_if.candidates())} envelopes would be left.")
