"""The page's questions that take solving, with their answers worded and ready to draw."""

from __future__ import annotations

from cluesolver.analysis import Mark
from cluesolver.api import questions
from cluesolver.api.advice import choose_card_anyway
from cluesolver.api.options import arguments
from cluesolver.game import Game, entries_of
from cluesolver.limits import Budget
from cluesolver.model.events import Move
from cluesolver.page.notepad import case_display, hunch_display, notepad_display, robust_display
from cluesolver.page.visit import Visit
from cluesolver.reasons.citations import citations_of
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.findings import Check, solution_rows, trust_of
from cluesolver.reasons.proof.explain import explain
from cluesolver.reasons.robust import RobustOdds, assumption, estimate_of
from cluesolver.reviews.chart import envelopes_text
from cluesolver.reviews.review import BITS_LEGEND
from cluesolver.session.marks import is_sheet
from cluesolver.session.summary import as_it_stood, page_game
from cluesolver.strategy.gambling import threat_lines
from cluesolver.strategy.hunch import rough_percent
from cluesolver.strategy.hunch.reasons import reason_for
from cluesolver.wording import Json, odds_text, rough_odds

_DOUBT_WORTH_MARKING = 0.1


def analysis(visit: Visit) -> Json:
    """For a player with a coach, it only says whether the notes fit."""
    standing, request = visit.journal().standing(), visit.request
    seen = standing.snapshot
    fields: Json = {"gameId": standing.game_id, "version": seen.version}
    if seen.is_coached:  # a sheet is not judged until its owner asks
        return fields | {"fits": is_sheet(seen) or _fits(page_game(seen))}
    exact = request.given("exact", False).flag()
    summary = visit.desk.commentator.summary(seen, standing.game_id, exact=exact)
    audit, solved = summary.audit, summary.solved
    game, cite = page_game(seen), audit._citations.of
    only_moved = bool(game.events) and isinstance(game.events[-1], Move)
    fields |= {
        "fits": audit.consistent,
        "worthCounting": summary.worth_counting,
        "audit": audit.to_dict(),
        "solved": audit.solution and _solved_display(audit),
        "news": list(summary.news.sentences) if summary.news and not only_moved else [],
        "remarks": [f"{cite(line, first=True)}: {text}" for line, text in summary.new_remarks],
    }
    if solved:
        fields["case"] = case_display(game, solved.marks)
        fields["notepad"] = notepad_display(game, solved, summary.news)
    elif summary.robust:
        fields["case"] = case_display(game, estimate_of(summary.robust, game))
        fields["notepad"] = robust_display(game, summary.robust)
        fields["slip"] = _slip_display(game, summary.robust)
    return fields


def _solved_display(audit: Check, is_coached: bool = False) -> Json:
    """A solution in doubt has a `question` that would confirm it. The coach names nothing."""
    trust = trust_of(audit)
    fields: Json = {"brief": trust.brief, "text": trust.brief, "isInDoubt": trust.card is not None}
    if is_coached:
        return fields
    return fields | {
        "cards": audit.solution,
        "text": trust.text,
        "question": trust.question,
        "grounds": solution_rows(audit)[-1].text,
    }


def _slip_display(game: Game, odds: RobustOdds) -> Json:
    """Where the slip may be. With `isClear`, the audit's first fix is very likely right."""
    entries = entries_of(game)
    doubts = [
        {"line": entries[event].line, "text": f"In doubt: {rough_odds(chance)} to be a slip."}
        for event, chance in odds.doubts.items()
        if chance >= _DOUBT_WORTH_MARKING or event == odds.most_in_doubt
    ]
    return {"text": odds.doubt_text, "doubts": doubts, "isClear": odds.clear_fix is not None}


def _fits(game: Game) -> bool:
    evidence = Evidence(game, Budget())
    return evidence.fit(evidence.facts, [])


def why(visit: Visit) -> Json:
    options = visit.request.at("options")
    holder, card = options.at("holder").text(), options.at("card").text()
    if robust := visit.summary().robust:
        chance = rough_odds(robust.probability(holder, card))
        return {"text": f"Allowing for slips, {chance}.", "assumes": assumption(robust)}
    explanation = explain(visit.game(), holder, card, quick=True)
    fields = explanation.to_dict()
    if options.given("hunch", False).flag() and explanation.mark is Mark.MIGHT:
        reading = visit.summary().adviser.reading
        fields["hunch"] = reason_for(reading, explanation.holder, explanation.card)
    return fields


def show(visit: Visit) -> Json:
    options = visit.request.at("options")
    asker, cards = options.at("asker").text(), options.at("card").texts()
    return choose_card_anyway(visit.game(), asker, cards).to_dict()


def advice(visit: Visit) -> Json:
    _, known = questions.QUESTIONS["advise"]
    options = arguments(visit.request.at("options").value, known)
    options.pop("seed", None)  # the table is read once, for the hunch and the advice alike
    summary = visit.summary()
    if summary.audit.solution:
        return {"solved": _solved_display(summary.audit, visit.journal().snapshot().is_coached)}
    result = summary.adviser.advise(**options)
    shown = result.to_dict()
    for fields, question in zip(shown["suggestions"], result.suggestions, strict=True):
        purpose, *rest = question._sentences
        silence = f"Chance that nobody shows: {odds_text(question.unanswered)}."
        fields |= {"purpose": purpose, "details": " ".join([*rest, silence])}
    return shown


def table(visit: Visit) -> Json:
    """The hunch, who is close to accusing, and whether to gamble if I now may."""
    summary, rivals = visit.summary(), visit.request.at("rivals").text()
    adviser = summary.adviser
    fields: Json = {"notepad": hunch_display(adviser.game, adviser.hunch(), summary.news)}
    if adviser.reading.odds.solution:
        return fields
    fields["threatLines"] = threat_lines(adviser.threats(rivals))
    if bet := adviser.gamble(rivals):
        chances = f"{rough_percent(bet.chance)} now, {rough_percent(bet.waiting)} if you wait"
        fields["gamble"] = bet.to_dict()
        fields["gambleLine"] = f"{'Gamble' if bet.worth_it else 'Wait'} (a hunch): {chances}."
    return fields


def reviewed(visit: Visit) -> Json:
    game = visit.game()
    result, cite = questions.review_in_time(game), citations_of(game).of
    questions_at = {question.event: question.text for question in result.questions}
    turns = [
        {
            "event": moment.event,
            "title": cite(moment.line),
            "text": moment.text,
            "envelopes": envelopes_text(moment),
            "question": questions_at.get(moment.event),
            "proves": moment.event == result.solved_at,
        }
        for moment in result.timeline
        if not entries_of(game)[moment.event].sheet_mark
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
