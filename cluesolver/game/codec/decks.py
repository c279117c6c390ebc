"""A deck as JSON: the id of an edition, or its own categories."""

from __future__ import annotations

from cluesolver.game.codec.fields import TAGS, Field
from cluesolver.limits import MAX_ALIASES, MAX_CARDS, MAX_CATEGORIES
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.wording import Json


def deck_to_dict(deck: Deck) -> Json:
    """Categories are a list, since not every JSON store keeps the order of an object's keys."""
    if deck.edition:
        return {"edition": deck.edition}
    return {
        "categories": [
            {"name": name, "cards": list(cards)} for name, cards in deck.categories.items()
        ],
        "aliases": {card: list(others) for card, others in deck.aliases.items()},
        "board": deck.board,
    }


def read_deck(deck: Field) -> Deck:
    deck.check_tags("deck", nested=True)
    if deck.get("edition").value is not None:
        name = deck.members(["edition", *TAGS])["edition"].text()
        with deck.at("edition").blamed():
            return edition_deck(name)
    deck.members(["categories", "aliases", "board", *TAGS])
    categories: dict[str, tuple[str, ...]] = {}
    for category in deck.at("categories").items(MAX_CATEGORIES):
        category.members(["name", "cards"])
        name = category.at("name").text()
        if name in categories:
            raise category.at("name").error("repeats an earlier category.")
        categories[name] = category.at("cards").texts()
    aliases = {
        card: others.texts(MAX_ALIASES)
        for card, others in deck.get("aliases", {}).entries(MAX_CARDS).items()
    }
    with deck.at("categories").blamed():
        Deck(categories)
    with deck.get("aliases").blamed():
        Deck(categories, aliases)
    board = deck.get("board").optional_text()
    with deck.get("board").blamed():
        return Deck(categories, aliases, board)
