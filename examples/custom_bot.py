"""Write a bot, and measure it against the built-in ones."""

from collections.abc import Sequence

from cluesolver import View, card_to_show, simulate


class Hasty:
    """Asks for the likeliest cards, and accuses once it is 75% sure."""

    def move(self, view: View, options: Sequence[str]) -> str:
        odds = view.notes.solve().envelope
        rooms = [option for option in options if option in odds]
        if rooms:
            return max(rooms, key=odds.__getitem__)
        return view.random.choice(options)

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        odds = view.notes.solve().envelope
        *others, _ = view.notes.deck.categories.values()
        return [max(cards, key=odds.__getitem__) for cards in (*others, rooms)]

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        return card_to_show(view.notes, asker, cards) or cards[0]

    def accuse(self, view: View) -> Sequence[str] | None:
        cards, odds = view.notes.solve().candidates(limit=1)[0]
        return cards if odds >= 0.75 else None


standings = simulate([Hasty, "gambler", "careful"], games=6, seed=1)
for name, rate, error in zip(standings.bots, standings.rates, standings.errors, strict=True):
    print(f"{name:8} {rate:.0%} ± {error:.0%}")
