"""The page's questions that take solving, with their answers worded and ready to draw."""

from __future__ import annotations

from cluesolver.page import questions
from cluesolver.page.notepad import notepad_display
from cluesolver.page.request import Request
from cluesolver.page.visit import Visit
from cluesolver.wording import Json, odds_text


def analysis(visit: Visit) -> Json:
    standing = visit.journal().standing()
    seen = standing.snapshot
    exact = visit.request.flag("exact")
    summary = visit.desk.commentator.summary(seen, standing.game_id, exact=exact)
    return {
        "version": seen.version,
        "worthCounting": summary.worth_counting,
        "audit": summary.audit.to_dict(),
        "news": list(summary.news.sentences) if summary.news else [],
        "remarks": [remark._asdict() for remark in summary.new_remarks],
        "notepad": summary.solved
        and notepad_display(seen.readable_game(), summary.solved, summary.news),
    }


def why(visit: Visit) -> Json:
    return questions.ask("why", visit.game(), _options(visit))


def show(visit: Visit) -> Json:
    return questions.ask("show", visit.game(), _options(visit))


def advice(visit: Visit) -> Json:
    result = questions.advice_for(visit.game(), _options(visit))
    shown = result.to_dict()
    for fields, question in zip(shown["suggestions"], result.suggestions, strict=True):
        fields["unansweredText"] = odds_text(question.unanswered)
    return shown | {"guessText": odds_text(result.best_guess.probability)}


def _options(visit: Visit) -> Request:
    return visit.request.part("options")
