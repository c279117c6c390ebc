"""The page's questions that take solving, with their answers worded and ready to draw."""

from __future__ import annotations

from cluesolver.api import questions
from cluesolver.game.codec.fields import Field
from cluesolver.history.chart import envelopes_text
from cluesolver.history.review import BITS_LEGEND, review
from cluesolver.limits import Budget
from cluesolver.page.notepad import hunch_display, notepad_display
from cluesolver.page.visit import Visit
from cluesolver.reasons.proof.explain import explain
from cluesolver.session.summary import as_it_stood
from cluesolver.strategy.gambling import Outlook, threat_lines
from cluesolver.strategy.hunch import Hunch, rough_percent
from cluesolver.strategy.hunch.reading import read_table
from cluesolver.strategy.race import checked_rivals
from cluesolver.strategy.seat import why_over
from cluesolver.wording import Json, odds_text


def analysis(visit: Visit) -> Json:
    standing = visit.journal().standing()
    seen = standing.snapshot
    exact = visit.request.given("exact", False).flag()
    summary = visit.desk.commentator.summary(seen, standing.game_id, exact=exact)
    return {
        "gameId": standing.game_id,
        "version": seen.version,
        "worthCounting": summary.worth_counting,
        "audit": summary.audit.to_dict(),
        "news": list(summary.news.sentences) if summary.news else [],
        "remarks": [remark._asdict() for remark in summary.new_remarks],
        "notepad": summary.solved
        and notepad_display(seen.readable_game(), summary.solved, summary.news),
    }


def why(visit: Visit) -> Json:
    options = _options(visit)
    return explain(
        visit.game(), options.at("holder").text(), options.at("card").text(), quick=True
    ).to_dict()


def show(visit: Visit) -> Json:
    showing: Json = questions.result_of("show", visit.game(), _options(visit).value).to_dict()
    return showing


def advice(visit: Visit) -> Json:
    result = questions.result_of("advise", visit.game(), _options(visit).value)
    shown: Json = result.to_dict()
    for fields, question in zip(shown["suggestions"], result.suggestions, strict=True):
        fields["unansweredText"] = odds_text(question.unanswered)
    return shown | {"guessText": odds_text(result.best_guess.probability)}


def table(visit: Visit) -> Json:
    """The hunch and, while I am still playing, who is close to accusing and whether to gamble."""
    game, rivals = visit.game(), checked_rivals(visit.request.at("rivals").text())
    reading = read_table(game, 0)
    fields: Json = {"notepad": hunch_display(game, Hunch(reading))}
    if game.me is None or why_over(game) or reading.odds.solution:
        return fields
    outlook = Outlook(reading, rivals)
    bet = outlook.gamble()
    chances = f"{rough_percent(bet.chance)} now, {rough_percent(bet.waiting)} if you wait"
    return fields | {
        "threatLines": threat_lines(outlook.threats()),
        "gamble": bet.to_dict(),
        "gambleLine": f"{'Gamble' if bet.worth_it else 'Wait'} (a hunch): you win {chances}.",
    }


def reviewed(visit: Visit) -> Json:
    result = review(visit.game(), timeout=Budget().seconds)
    questions_at = {question.event: question.text for question in result.questions}
    turns = [
        {
            "event": moment.event,
            "line": moment.line,
            "text": moment.text,
            "envelopes": envelopes_text(moment),
            "question": questions_at.get(moment.event),
            "proves": moment.event == result.solved_at,
        }
        for moment in result.timeline
    ]
    return {
        "summary": list(result.summary),
        "svg": result.to_svg() if turns else None,
        "turns": turns,
        "legend": BITS_LEGEND if questions_at else None,
    }


def past(visit: Visit) -> Json:
    """The notepad as it stood after one event."""
    game = visit.game().at(visit.request.at("event").number() + 1)
    return {"notepad": notepad_display(game, *as_it_stood(game))}


def _options(visit: Visit) -> Field:
    return visit.request.at("options")
