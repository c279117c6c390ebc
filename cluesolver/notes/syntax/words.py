"""The keywords of the grammar, in every form that is accepted."""

from __future__ import annotations

from itertools import product

from cluesolver.model.house_rules import HOUSE_RULES
from cluesolver.model.names import NameIndex


class Keywords:
    """Alternatives separated by `|`. With several arguments, one of each in turn."""

    is_loose = False

    def __init__(self, *parts: str) -> None:
        self.by_first_word: dict[str | None, list[list[str]]] = {}
        for choice in product(*(part.split("|") for part in parts)):
            words = " ".join(choice).split()
            self.by_first_word.setdefault(words[0], []).append(words)


class Loose(Keywords):
    """Phrases that count only in the loose mode."""

    is_loose = True


_HAS = "has|have|had|holds|hold|held|has got|have got"
_DOES_NOT = "doesnt|does not|dont|do not|didnt|did not"
_DOES_NOT_HAVE = "|".join(map(" ".join, product(_DOES_NOT.split("|"), ("have", "hold"))))
_LACKS = "lacks|lack|lacked|hasnt|havent|hadnt|hasnt got|havent got|has not got"
_CANNOT = "cant|cannot|can not|couldnt|could not"
_SHOWS = "shows|show|showed|shown|has shown|answers|answered|disproves|disproved|refutes|refuted"
_PASSES = "passes|pass|passed"
_NOBODY = "nobody|no one|no - one|noone|none"

SUGGESTS = Keywords("suggests|suggest|suggested|asks|ask|asked|guesses|guess|guessed", "|for|about")
_SAYS_CARDS = "says|say|said|tries|try|tried|goes for|went for|goes with|went with|calls|called"
_IT_WAS = "|it was|it is|its|that it was"
SAYS_CARDS = Loose(f"{_SAYS_CARDS}|proposes|proposed|guesses|guess|guessed", _IT_WAS)
"""These ask, or with `right` or `wrong` at the end, accuse."""
ACCUSES = Keywords("accuses|accuse|accused")
SUGGESTS_SHORT = Keywords("sug")
ACCUSES_SHORT = Keywords("acc")
ASKS = Loose("asks|ask|asked")
ABOUT = [Loose("about|for"), Loose("if|whether", "he|she|they", _HAS)]
HAS = Keywords(_HAS)
HAS_ONLY = Keywords("has only|have only|had only|holds only|hold only|only has|only have|only had")
HAS_ANY = Keywords(_HAS, "any of|either|either of|some of")
LACKS = [
    Keywords(_LACKS),
    Keywords(_DOES_NOT_HAVE, "|any of|either"),
    Keywords(_HAS, "no|not|none of|neither"),
]
LACKS_ANY = Loose(f"{_LACKS}|{_DOES_NOT_HAVE}", "any|any of")
HAS_SOME = Loose(_HAS, "any|some")
_REVEALS = "reveals|reveal|revealed|has revealed"
REVEALS = Loose(f"shows|show|showed|has shown|{_REVEALS}")
REVEALS_TO_ALL = Loose(_REVEALS)
"""With no word of who saw it, a card that is revealed is public, and one that is shown is not."""
ONE_OF = Loose("one|1|any|either|a card|one card", "of|from|out of")
GIVES = Keywords(
    "gives|give|gave|trades|trade|traded|swaps|swap|swapped|hands|handed|steals|steal|stole|"
    f"takes|take|took|receives|received|{_PASSES}"
)
IS = Loose("is|are|was|were|must be")
IS_NOT = Loose("is not|isnt|are not|arent|was not|wasnt|cant be|cannot be")
IN_THE_ENVELOPE = Loose("in|inside", "|the", "envelope|case file|middle|solution")
WHOLE_HAND = [Loose("only"), Loose("his|her|my|their", "|whole", "hand|cards")]
EVERYONE = Loose("everyone|everybody|all|us|us all|all of us|all players|the table")
NOBODY_HAS = Loose(f"{_NOBODY}|no player|none of us", f"{_HAS}|{_REVEALS}|shows|showed")
MY_HAND = Keywords("my hand|my cards|hand", ":|=")
MY_HAND_IS = Keywords("my hand is|my cards are|my hand|my cards")
FACE_UP = Keywords("face up|faceup|face - up", ":|=")
CLAIM = Keywords("claim", ":|")
NOTHING = Keywords("nothing")
EXACTLY, AT_LEAST, AT_MOST = Keywords("exactly"), Keywords("at least"), Keywords("at most")

SHOWS = Keywords(_SHOWS)
A_CARD = Keywords("a card|one|one card|something")
ONE_OF_THEM = Loose("it|one of them|one of those|one of these")
PASSES = [
    Keywords(f"{_PASSES}|has none|had none|have none|shows nothing|showed nothing|show nothing"),
    Keywords(_CANNOT, "|show|answer|help|disprove"),
]
_SAYS = "|says|say|said|answers|answered"
NO = [
    Loose(_SAYS, "no|no show|nope|nah|none|nothing|nil"),
    Loose(f"{_SHOWS}|{_HAS}|got", "none|nothing|no card|no cards|none of them|none of those"),
    Loose(f"{_DOES_NOT}|{_CANNOT}", "|show|have|answer", "|any|one|it|anything|a card|them"),
]
YES = Loose(_SAYS, "yes|yep|yeah|yup|did|does")
COULD = [
    Loose("could", "|show|answer|help|disprove"),
    Loose("can|did", "show|answer|help|disprove"),
    Loose("helps|helped|blocks|blocked|stops|stopped"),
]
SHOWN_BY = [
    Loose("|was|is", "shown|showed|answered|disproved|disproven|refuted|blocked|stopped", "by"),
    Loose("from"),
]
I_SAW = Loose("|i", "got|saw|was shown")
HAD = Loose(f"{_HAS}|got|gave|{_REVEALS}")
"""In an answer, with a card or `one` after them, these show."""
SKIPS = Keywords("skips|skip|skipped|is skipped|was skipped")
NOBODY = Keywords(_NOBODY, f"|{_SHOWS}|can show|could show|can|could")
ALL_PASS = Keywords("all|everyone|everybody", _PASSES)
NOBODY_COULD = [
    Loose(_NOBODY, f"{_HAS}|got|{_SHOWS}", "any|anything|one|it|a card|them|any of them"),
    Loose(_NOBODY, "can|could|did|does", "|help|answer|disprove"),
    Loose("shown|answered|disproved|refuted", "by", _NOBODY),
    Loose("no", "show|shows|answer|answers"),
]
NOBODY_ELSE = Keywords(_NOBODY, "else", f"|{_SHOWS}")
REST_PASS = Keywords("rest|the rest|others|the others|everyone else|everybody else", _PASSES)
SOMEONE = [Keywords("someone|somebody", f"|{_SHOWS}", "|a card"), Keywords("?", _SHOWS)]
SOMEONE_REVEALS = Loose("someone|somebody|?", "reveals|revealed")
REST_UNKNOWN = Keywords("rest unknown|the rest unknown|the rest is unknown")
WRONG = Keywords("|is|was|am|it was", "wrong|wrongly|incorrect|incorrectly")
RIGHT = Keywords("|is|was|am|it was", "right|rightly|correct|correctly|wins|won")
_HE_IS = "he is|he was|hes|she is|she was|shes|they are|they were|i am|i was|im"
LOSES = [Loose(_HE_IS, "wrong"), Loose("|he|she|they|i", "lose|loses|lost")]
WINS = [Loose(_HE_IS, "right|correct"), Loose("he|she|they|i", "win|wins|won")]

_MOVES = "moves|move|moved|walks|walk|walked|rolls|roll|rolled"
MOVES = Loose("|just|only", _MOVES)
MOVES_TO = [
    Loose(f"{_MOVES}|goes|go|went", "to|into"),
    Loose("moves|moved|enters|enter|entered|stays in|stay in|stayed in"),
    Loose("takes|take|took", "|the|a", "|secret", "passage to"),
]
NO_SUGGESTION = [
    Loose("|makes|make|made|has|had|with", "no", "suggestion|question|guess"),
    Loose(f"{_DOES_NOT}|{_CANNOT}", "suggest|ask|guess"),
    Loose("asks|ask|asked|suggests|suggest|suggested", "nothing"),
    Loose(f"{_PASSES}|skips|skip|skipped|misses|missed", "|a|his|her|their|my|the", "turn|go"),
]
CORRIDOR = Loose("|the|a", "corridor|hallway")
IS_OUT = [
    Loose("|is|am|was|got|gets", "out|knocked out|eliminated", "|of the game"),
    Loose("drops|drop|dropped|goes|went", "out"),
    Loose("leaves|leave|left", "the game"),
    Loose("resigns|resign|resigned|quits|quit"),
]

PRONOUNS = frozenset({"i", "me"})
THIRD_PERSON = frozenset({"him", "her", "them"})
POSSESSIVES = frozenset({"my", "his", "her", "their"})
ARTICLES = frozenset({"the", "a", "an"})
FILLERS = frozenset({"with", "in", *ARTICLES})
LINKS = frozenset({"w", "using", "used", "at", "on", "inside", "@", "+", "-"})
"""What else may stand between the cards of a question."""
TITLES = frozenset(
    "mr mrs ms miss dr doctor prof professor col colonel rev reverend sgt sergeant "  # noqa: SIM905
    "mme madame monsieur".split()
)
OTHER_TITLES = frozenset(
    "mister lady sir chef mayor herr frau fraulein fraeulein frl direktor oberst baronin von "  # noqa: SIM905
    "mlle mademoiselle professeur docteur sr sra srta senor senora senorita coronel profesor padre "
    "signor signora signorina colonnello professore dottor meneer mevrouw juffrouw kolonel dominee "
    "fru froken overste pastor pani panna senhor senhora senhorita".split()
)
AND = frozenset({"and", "&"})
OR = frozenset({"or", "nor"})
NEGATIVES = frozenset({"no", "not", "never", "neither", "but", "except", "maybe", "without"})
MODALS = frozenset({"must", "may", "might", "can", "will"})
COMMAS = frozenset({",", ";"})
PAUSES = frozenset({",", ";", ":", ".", "-", "=", "(", ")", "and", "&", "then", "but"})
DIVIDERS = PAUSES | {"/"}
CLOSERS = frozenset({".", "!", ",", ";", ")"})
NUMBERS = {
    word: number
    for number, word in enumerate("zero one two three four five six seven eight nine".split())  # noqa: SIM905
}

KEYWORDS = frozenset(
    {
        *PRONOUNS,
        *(FILLERS - {"a"}),
        *AND,
        *OR,
        *"suggests accuses has only any of exactly least most lacks shows passes skips nobody "  # noqa: SIM905
        "someone rest unknown right wrong claim category alias nothing none no not all "
        "players edition answers table face my hand".split(),
    }
)
"""A name with one of these words in it is written in quotes."""

_PHRASES = [MOVES, GIVES, SAYS_CARDS, HAD, IS, IS_NOT, SHOWS, SKIPS, SUGGESTS, YES, *MOVES_TO, *NO]
EVERYDAY = frozenset(
    {
        *(word for each in [*_PHRASES, *COULD, I_SAW] for word in each.by_first_word),
        *NEGATIVES,
        *POSSESSIVES,
        *THIRD_PERSON,
        *"to from by be see seen he she they we you it so also just now then all".split(),  # noqa: SIM905
    }
)
"""Words which, where they are out of place, are not meant as names, however like one they are."""

VERBS = NameIndex(["suggests", "accuses", "has", "lacks"], {})
_HEADINGS = ("edition", "players", "me", "token", "table", "category", "alias", "board", "coach")
HEADINGS = NameIndex([*_HEADINGS, *HOUSE_RULES], {})
SWITCH = {"on": True, "yes": True, "off": False, "no": False}
