"""Embed the solver in a game with cards of your own."""

from cluesolver import Deck, Game, explain

deck = Deck(
    {
        "thieves": ["Fox", "Magpie", "Raccoon"],
        "loot": ["Cheese", "Ring", "Pie"],
        "hideouts": ["Barn", "Chimney", "Hedge"],
    },
    aliases={"Raccoon": ["Racoon"]},
)
game = Game(["Ann", "Bob", "Cat"], me="Ann", edition=deck)
game.hand("Ann", ["Fox", "Pie"])
game.suggest("Bob", ["Fox", "Pie", "Barn"], shows="Cat")
game.suggest("Ann", ["racoon", "Ring", "Hedge"], shows={"Bob": "Ring"})

analysis = game.solve()
print(analysis, end="\n\n")
for cards, odds in analysis.candidates(limit=3):
    print(odds, *cards)
print(explain(game, "Cat", "Barn"))
