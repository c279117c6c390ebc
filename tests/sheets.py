"""Sheets of random games, written in each form that people use."""

import csv
import io
import zipfile
from itertools import zip_longest
from xml.sax.saxutils import escape

from cluesolver import Game, Suggestion
from tests.random_games import random_game

SYMBOLS = [("✓", "✗"), ("y", "n"), ("+", "-"), ("✔", "x"), ("yes", "no"), ("V", "X"), ("o", "×")]


def pencilled(log):
    """What a player marks without deducing: {(holder, card): has}, and the unseen shows."""
    marks = {(log.me, card): card in log.events[0].cards for card in log.deck.cards}
    shows = []
    for turn, event in enumerate(log.events):
        if not isinstance(event, Suggestion):
            continue
        shown = dict(event.shows)
        seat = log.players.index(event.asker)
        for name in log.players[seat + 1 :] + log.players[:seat]:
            if name not in shown:
                marks |= {(name, card): False for card in event.cards}
                continue
            if shown[name]:
                marks[name, shown[name]] = True
            else:
                shows.append((name, event.cards, turn))
            if log.answers == "first":
                break
    return marks, shows


def random_sheet(
    seed, symbols=SYMBOLS[0], labels="by turn", edition="classic", players=4, turns=14
):
    """A game's log, and the rows of its sheet. A third symbol fills the empty cells."""
    log, _ = random_game(seed, players, turns, edition)
    marks, shows = pencilled(log)
    cells = {cell: [symbols[not has]] for cell, has in marks.items()}
    for index, (name, cards, turn) in enumerate(shows):
        count = sum(other == name for other, _, _ in shows[:index])
        label = {"by turn": str(turn), "digits": str(count + 1), "letters": "abcdefghijklm"[count]}
        for card in cards:
            cells.setdefault((name, card), []).append(label[labels])
    rows = [["Card", *(f"{name} ({size})" for name, size in log.hand_sizes.items())]]
    rows += [
        [c, *(" ".join(cells.get((p, c), symbols[2:])) for p in log.players)]
        for c in log.deck.cards
    ]
    return log, rows


def separated(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def aligned(rows, justify=str.ljust, empty=""):
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for label, *cells in rows:
        padded = [justify(c or empty, w) for c, w in zip(cells, widths[1:], strict=True)]
        lines.append("  ".join([label.ljust(widths[0]), *padded]).rstrip())
    return "\n".join(lines)


def markdown(rows):
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join(["# Friday", "", head, "|:--" + "|:-:" * (len(rows[0]) - 1) + "|", *body])


def sideways(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def side_by_side(rows):
    """The classic deck's three categories next to each other."""
    blocks = [[rows[0], *rows[start:end]] for start, end in ((1, 7), (7, 13), (13, 22))]
    empty = [""] * len(rows[0])
    return [[*a, *b, *c] for a, b, c in zip_longest(*blocks, fillvalue=empty)]


def labelled(rows, label):
    return [rows[0], *([label(n, card), *cells] for n, (card, *cells) in enumerate(rows[1:], 1))]


LAYOUTS = {
    "plain": list,
    "side by side": side_by_side,
    "players in rows": sideways,
    "numbered": lambda rows: labelled(rows, "{}. {}:".format),
    "cut short": lambda rows: labelled(rows, lambda _, card: card[:4].strip()),
}


def _zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*tabs, extra=""):
    """The least that makes a workbook. Digits become numbers, as they do when they are typed."""

    def cell(text, reference):
        if text.isdigit():
            return f'<c r="{reference}"><v>{text}</v></c>'
        return f'<c r="{reference}" t="inlineStr"><is><t>{escape(text)}</t></is></c>' * bool(text)

    def letters(column):
        return "A" * (column // 26) + chr(65 + column % 26)

    def tab(rows):
        cells = (
            "".join(cell(text, f"{letters(column)}{number}") for column, text in enumerate(row))
            for number, row in enumerate(rows, start=1)
        )
        body = "".join(f"<row>{row}</row>" for row in cells)
        return f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"

    numbers = range(1, len(tabs) + 1)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    names = "".join(f'<sheet name="Game {n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in numbers
    )
    book = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    return _zipped(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"xl/worksheets/sheet{n}.xml": tab(tabs[n - 1]) for n in numbers},
        }
    )


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(text)) for text in row)}</table:table-row>"
        for row in rows
    )
    table = f'<table:table table:name="Game">{body}</table:table>'
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{table}</office:spreadsheet>",
        }
    )


FORMS = {
    "commas": separated,
    "semicolons": lambda rows: separated(rows, ";").encode("utf-8-sig"),
    "tabs": lambda rows: separated(rows, "\t").encode("utf-16"),
    "titled": lambda rows: separated([["Friday", "game 2"], [], *rows, [], ["Kept by Ann"]]),
    "indented": lambda rows: separated([["", str(n), *row] for n, row in enumerate(rows)]),
    "markdown": markdown,
    "left": aligned,
    "right": lambda rows: aligned(rows, str.rjust),
    "centred": lambda rows: aligned(rows, str.center, "."),
    "players in rows": lambda rows: separated(sideways(rows)),
    "players in aligned rows": lambda rows: aligned(sideways(rows)),
    "xlsx": lambda rows: xlsx([["Rules"]], rows),
    "ods": ods,
}


def marks_alone(log):
    """A game that knows only the marks that the log proves."""
    game, proven = Game(log.players, edition=log.deck, table=log.table), log.solve()
    for holder in log.holders:
        for note, cards in ((game.has, proven.must(holder)), (game.lacks, proven.cant(holder))):
            if cards:
                note(holder, cards)
    return game
