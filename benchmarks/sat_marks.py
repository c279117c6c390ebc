"""The yardstick: marks only, from one incremental CaDiCaL solver and sequential counters."""

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

from cluesolver import Game, Hand, Suggestion


def sat_marks(game: Game) -> dict[tuple[str, str], str]:
    cards, holders = game.deck.cards, game.holders
    variable = {
        cell: number
        for number, cell in enumerate(((h, c) for h in holders for c in cards), start=1)
    }
    top = len(variable)
    with Solver(name="cadical153") as solver:
        groups = [([variable[h, card] for h in holders], 1) for card in cards]
        groups += [([variable["Envelope", c] for c in g], 1) for g in game.deck.categories.values()]
        groups += [([variable[p, c] for c in cards], n or 0) for p, n in game.hand_sizes.items()]
        for literals, bound in groups:
            encoded = CardEnc.equals(literals, bound, top_id=top, encoding=EncType.seqcounter)
            top = max(top, encoded.nv)
            solver.append_formula(encoded.clauses)
        solver.append_formula(_event_clauses(game, variable))

        # Each model settles every cell one way, so only the values never seen need asking about.
        solver.solve()
        seen = set(solver.get_model()[: len(variable)])
        for number in variable.values():
            for literal in (number, -number):
                if literal in seen:
                    continue
                if solver.solve(assumptions=[literal]):
                    seen.update(solver.get_model()[: len(variable)])
                else:
                    solver.add_clause([-literal])
    return {
        cell: "cant" if number not in seen else "might" if -number in seen else "must"
        for cell, number in variable.items()
    }


def _event_clauses(game: Game, variable: dict[tuple[str, str], int]) -> list[list[int]]:
    clauses = []
    for event in game.events:
        if isinstance(event, Hand):
            clauses += [[variable[event.holder, card]] for card in event.cards]
        elif isinstance(event, Suggestion):
            seat, shows = game.players.index(event.asker), dict(event.shows)
            for name in game.players[seat + 1 :] + game.players[:seat]:
                if name not in shows:
                    clauses += [[-variable[name, card]] for card in event.cards]
                    continue
                seen = shows[name]
                clauses.append([variable[name, card] for card in ([seen] if seen else event.cards)])
                if game.answers == "first":
                    break
    return clauses
