"""How names are compared, checked, looked up and mentioned."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import product

from cluesolver.errors import InputError
from cluesolver.limits import MAX_CARDS, MAX_NAME_LENGTH
from cluesolver.wording import excerpt, excerpt_of_repr, is_control

ENVELOPE = "Envelope"
TABLE = "Table"
SOMEONE = "someone"
NOBODY = "nobody"
UNHEARD = "?"

# Only Latin-style accents are dropped: in other scripts a combining mark makes another letter.
_FOLDED = {
    **dict.fromkeys(range(0x300, 0x370)),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff")),
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc`"), "'"),
    **dict.fromkeys(range(0x2010, 0x2016), "-"),
    **str.maketrans("øłđ\u0131", "oldi"),
}
_SOFT_PUNCTUATION = str.maketrans("", "", ".'-_")
# How letters are typed on a keyboard that lacks them, besides just leaving their marks off.
_SPELLED_OUT = {
    "ä": ("ae",),
    "ö": ("oe",),
    "ü": ("ue",),
    "å": ("aa",),
    "ø": ("oe",),
    "æ": ("ae", "a"),
    "œ": ("oe",),
    "ð": ("d",),
    "þ": ("th",),
    "ħ": ("h",),
}
_MOST_RESPELLED_LETTERS = 4
_LIKE_ENOUGH = 0.7
# One wrong letter in three leaves two thirds of a name.
_SHORT_NAME, _LIKE_ENOUGH_IF_SHORT = 5, 0.65


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without its case, accents, spacing or style of apostrophe."""
    plain = unicodedata.normalize("NFKD", name.replace("\u00b4", "'")).casefold()
    return "".join(plain.translate(_FOLDED).split())


def loosen(key: str) -> str:
    """A folded name without full stops, apostrophes, hyphens and underscores."""
    return key.translate(_SOFT_PUNCTUATION)


def check_name(name: object, what: str) -> str:
    """Refuse what cannot be the name of a card, a category or a player."""
    if not isinstance(name, str):
        raise InputError(f"The name of a {what} is text, not {excerpt(name)}.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"{excerpt(name)} is past the limit of {MAX_NAME_LENGTH} characters.")
    if any(map(is_control, name)):
        raise InputError(f"The name {excerpt(name)} contains a control character.")
    if not fold(name):
        raise InputError(f"A {what} needs a name.")
    return str(name)


def check_distinct(names: Iterable[str]) -> None:
    """Refuse two names that would be typed alike."""
    seen: dict[str, str] = {}
    for name in names:
        key = fold(name)
        if key in seen:
            first = seen[key]
            if first == name:
                raise InputError(f"{name} is listed twice.")
            same_letters = "".join(first.casefold().split()) == "".join(name.casefold().split())
            difference = "case or spacing" if same_letters else "an accent"
            raise InputError(f"{first} and {name} differ only by {difference}.")
        seen[key] = name


def as_list(values: object, what: str) -> list[object]:
    """The items of a collection. One string is refused, never taken letter by letter."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise InputError(f"Give {what} as a list, not as {excerpt_of_repr(values)}.")
    return list(values)


def one_or_many(values: object, what: str = "the names") -> list[object]:
    """As `as_list`, except that one string is one name."""
    return [values] if isinstance(values, str) else as_list(values, what)


def whole_number(value: object, what: str) -> int:
    """A count: an integer of any integer type, but not a bool, a float or text."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < 0:
        raise InputError(f"{what} must be a whole number, 0 or more, not {excerpt_of_repr(value)}.")
    return int(value.__index__())


def card_count(value: object, what: str) -> int:
    """A number of cards, which no deck has more of than the limit."""
    if (number := whole_number(value, what)) > MAX_CARDS:
        raise InputError(f"{what} is past the limit of {MAX_CARDS} cards.")
    return number


def respellings(name: str) -> set[str]:
    """The name with some of its marked letters spelled out, such as `gruen` for Grün."""
    if name.isascii():
        return set()
    lower = unicodedata.normalize("NFC", name).lower()
    marked = [letter for letter in _SPELLED_OUT if letter in lower][:_MOST_RESPELLED_LETTERS]
    choices = product(*((letter, *_SPELLED_OUT[letter]) for letter in marked))
    tables = (dict(zip(map(ord, marked), choice, strict=True)) for choice in choices)
    return {lower.translate(table) for table in tables} - {lower}


class NameIndex:
    """Finds a name from any accepted spelling.

    Nicknames and spelled-out letters count only where no name or alias matches as typed.
    """

    def __init__(
        self,
        names: Iterable[str],
        aliases: Mapping[str, Iterable[str]],
        nicknames: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self.names = tuple(names)
        self.aliases = {name: tuple(aliases.get(name, ())) for name in self.names}
        self.nicknames = nicknames or {}
        spellings = [(name, name) for name in self.names]
        spellings += [(alias, name) for name in self.names for alias in self.aliases[name]]
        self.by_key: dict[str, str] = {}
        self.by_loose_key: dict[str, set[str]] = {}
        for spelling, name in spellings:
            self.by_key.setdefault(fold(spelling), name)
            without_article = spelling[4:] if spelling[:4].lower() == "the " else spelling
            for key in {loosen(fold(spelling)), loosen(fold(without_article))} - {""}:
                self.by_loose_key.setdefault(key, set()).add(name)

    @cached_property
    def informal(self) -> dict[str, tuple[str, ...]]:
        """Each name's nicknames, and its spellings without marked letters."""
        return {
            name: (
                *self.nicknames.get(name, ()),
                *(typed for each in (name, *aliases) for typed in sorted(respellings(each))),
            )
            for name, aliases in self.aliases.items()
        }

    @cached_property
    def by_informal_key(self) -> dict[str, set[str]]:
        """The names that each informal spelling, folded and loosened, may mean."""
        found: dict[str, set[str]] = {}
        for name, spellings in self.informal.items():
            for spelling in spellings:
                found.setdefault(loosen(fold(spelling)), set()).add(name)
        return found

    @cached_property
    def longest_key(self) -> int:
        """The length of the longest spelling, folded."""
        return max(map(len, [*self.by_key, *self.by_informal_key]))

    def readings(self, key: str, *, informal: bool = False) -> list[str]:
        """The names that a folded spelling may mean."""
        if key in self.by_key:
            return [self.by_key[key]]
        found = self.by_loose_key.get(loosen(key))
        if informal and not found:
            found = self.by_informal_key.get(loosen(key))
        return sorted(found or ())

    def find(self, spelling: object, *, informal: bool = True) -> str | None:
        """The one name that a spelling means, if there is exactly one."""
        if not isinstance(spelling, str):
            return None
        found = self.readings(fold(spelling[: 10 * MAX_NAME_LENGTH]), informal=informal)
        return found[0] if len(found) == 1 else None

    def hint(self, spelling: object) -> str:
        """` Did you mean X?`, or nothing."""
        nearest = self.nearest(spelling)
        return f" Did you mean {nearest}?" if nearest else ""

    def nearest(self, spelling: object) -> str | None:
        """The name that a misspelling may be meant as. It is only ever suggested."""
        typed = fold(excerpt(spelling))
        meanings = {key: min(names) for key, names in self.by_informal_key.items()} | self.by_key
        jumbled = [key for key in self.by_key if sorted(key) == sorted(typed)]
        short = [key for key in meanings if max(len(key), len(typed)) <= _SHORT_NAME]
        near = (
            jumbled
            or get_close_matches(typed, meanings, n=1, cutoff=_LIKE_ENOUGH)
            or get_close_matches(typed, short, n=1, cutoff=_LIKE_ENOUGH_IF_SHORT)
        )
        return meanings[near[0]] if near else None
