"""The prompt's commands: their names, their help, and telling one from a line of notes."""

from __future__ import annotations

import re
from contextlib import suppress
from difflib import get_close_matches

from cluesolver.cli.terminal import width, wrapped
from cluesolver.errors import InputError, UnknownNameError
from cluesolver.game import Game
from cluesolver.notes.clean import quoted_if_needed
from cluesolver.notes.interpret import interpret
from cluesolver.paragraphs import rows_of
from cluesolver.session.examples import shorthand_example
from cluesolver.wording import excerpt

COMMANDS = {
    "grid": ("grid", "the notepad and the likeliest envelopes"),
    "why": ("why [HOLDER] CARD", "the reason for a mark, or what moved a chance"),
    "proof": ("proof", "the steps that prove the solution"),
    "check": ("check", "slips, pencil marks and warnings"),
    "hint": ("hint", "a nudge towards a mark that you have not made; again for more"),
    "coach": ("coach on|off", "give nothing away: you make the marks, with check and hint"),
    "fix": ("fix N", "apply one of the likely slips"),
    "advise": ("advise [ROOM...]", "what to ask; also: advise [from PLACE] [roll N] [about CARD]"),
    "show": ("show ASKER CARDS", "which of your cards to show"),
    "gamble": ("gamble", "accuse on a guess now, or wait?"),
    "hunches": ("hunches on|off", "also weigh how the others ask and show"),
    "rivals": ("rivals careful", "or casual: how the others keep notes"),
    "what": ("what if LINE", "try a line, or several with `and`, without saving"),
    "review": ("review", "how the case narrowed, and how good your questions were"),
    "log": ("log", "the notes, with their line numbers"),
    "insert": ("insert [N] LINE", "put a forgotten turn in its place, or before line N"),
    "edit": ("edit N", "retype line N"),
    "delete": ("delete N", "blank line N"),
    "undo": ("undo", "take back your last change"),
    "redo": ("redo", "make it again"),
    "setup": ("setup", "mend the names, seats, hand sizes, rules, me or my cards"),
    "rename": ("rename OLD NEW", "mend one player's name"),
    "restore": ("restore", "write the notes again if their file is gone"),
    "help": ("help", "this list"),
    "quit": ("quit", "leave; every line is saved already"),
}
_OTHER_SPELLINGS = {
    "?": "help",
    "exit": "quit",
    "q": "quit",
    "advice": "advise",
    "del": "delete",
    "hunch": "hunches",
    "threats": "gamble",
    "set-up": "setup",
    "careful": "rivals careful",
    "casual": "rivals casual",
    "forgot": "insert",
    "hints": "hint",
    **dict.fromkeys(["odds", "notes", "notepad", "sheet", "solve"], "grid"),
}
_ASKING_FOR_ADVICE = re.compile(
    r"(what|where) ((should|shall|do|can) i|to) (ask|suggest|do|go)( now| next)? ?\??", re.I
)
_WITHOUT_ARGUMENTS = ("quit", "undo", "redo", "restore")
_NARROWEST_FOR_TWO_COLUMNS = 60


def command_in(game: Game | None, text: str) -> tuple[str | None, str]:
    """The command and what follows it, or None and the whole text."""
    if _ASKING_FOR_ADVICE.fullmatch(text.strip()):
        return "advise", ""
    first, _, rest = text.strip().partition(" ")
    name, _, implied = _OTHER_SPELLINGS.get(first.lower(), first.lower()).partition(" ")
    if name not in COMMANDS:
        return None, text
    if rest and game:
        with suppress(InputError):  # a player may be called Log, or go by `q`
            interpret(game, text, asker=game.players[0])
            return None, text
    return name, implied or rest.strip()


def check_arguments(command: str, rest: str) -> None:
    """`undo 7` must not take back some other line."""
    if rest and command in _WITHOUT_ARGUMENTS:
        raise InputError(f"`{command}` takes nothing after it. Type `help` for the commands.")


def explained(error: InputError, text: str) -> InputError:
    """The error for a line that is no note, which may be because it was meant as a command."""
    first, _, rest = text.strip().partition(" ")
    word = excerpt(first)
    unknown = error if isinstance(error, UnknownNameError) and _is_first(error.word, text) else None
    if rest and not unknown:
        return error
    if near := get_close_matches(first.lower(), COMMANDS, n=1, cutoff=0.7):
        return InputError(f"No command `{word}`. Did you mean `{near[0]}`?")
    if not rest and unknown:
        return InputError(f"No command `{word}`. Type `help` for the commands.")
    return error


def _is_first(word: str, text: str) -> bool:
    return text.lower().split()[:1] == [word.lower()]


def switched(command: str, text: str, now: bool) -> bool:
    """What `on`, `off` or nothing after a command asks for."""
    wanted = {"on": True, "off": False, "": not now}.get(text.lower())
    if wanted is None:
        raise InputError(f"Type `{command} on` or `{command} off`.")
    return wanted


def help_text(game: Game | None) -> str:
    commands = [_entry(usage, does) for usage, does in COMMANDS.values()]
    return rows_of([_how_to_type(game) if game else "", *commands])


def _how_to_type(game: Game) -> str:
    example = shorthand_example(game)
    rival, card = quoted_if_needed(some_rival(game)), quoted_if_needed(game.deck.cards[0])
    intro = (
        "Type a turn as: asker, cards, who showed, and the card if you saw it. The first letters "
        "of each name are enough, `i` is you, and the asker in the prompt may be left out."
    )
    return rows_of(
        [
            wrapped(intro),
            _entry(example.typed, example.saved),
            _entry("... none", "nobody shows; `?` is a card or a player that you missed"),
            _entry("... wrong", "an accusation, or: ... right"),
            _entry(f"{rival} moves", "a turn with no suggestion; on their turn, `pass` will do"),
            _entry(f"{rival} reveals {card}", "to all, or to one player; or: nobody has ..."),
            _entry(f"{rival} has {card}", "or lacks, or has any of; end in ? for a pencil mark"),
            "Commands:",
        ]
    )


def some_rival(game: Game) -> str:
    return next(name for name in game.players if name != game.me)


def _entry(typed: str, meaning: str) -> str:
    if width() < _NARROWEST_FOR_TWO_COLUMNS or len(typed) > 20:
        return "  " + wrapped(f"`{typed}` {meaning}", "    ").lstrip()
    return wrapped(meaning, f"  {typed:<21}")


def whole_number_in(text: str, otherwise: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9):
        raise InputError(otherwise)
    return int(text)
