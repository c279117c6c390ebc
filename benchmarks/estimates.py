"""How near estimates come, and how far they reach. Run with `python -m benchmarks.estimates`."""

from time import process_time

from benchmarks.hard_games import HUNDRED_CARDS, SIXTY_CARDS, half_heard, hard_ordinary_games
from benchmarks.timing import median_and_worst
from cluesolver import Estimate, Game, TooLargeError
from cluesolver.game.report import report_on
from cluesolver.limits import limited
from tests.random_games import counted_hands_game, random_game


def open_cells(estimate: Estimate) -> list[tuple[str, str]]:
    return [(holder, card) for holder in estimate.holders for card in estimate.might(holder)]


def timed_estimate(game: Game, seed: int) -> tuple[Estimate, float, float]:
    """The estimate, its seconds, and its largest standard error in points."""
    start = process_time()
    estimate = game.estimate(seed=seed)
    seconds = process_time() - start
    errors = [estimate.error(*cell) for cell in open_cells(estimate)]
    return estimate, seconds, 100 * max(errors, default=0)


def accuracy(title: str, games: list[Game]) -> None:
    times, errors, misses, in_errors = [], [], [], []
    for seed, game in enumerate(games):
        try:
            exact = game.solve()
        except TooLargeError:
            continue
        estimate, seconds, error = timed_estimate(game, seed)
        assert estimate.to_dict(0)["marks"] == exact.to_dict(0)["marks"]
        times.append(seconds)
        errors.append(error)
        for cell in open_cells(estimate):
            misses.append(abs(estimate.probability(*cell) - exact.probability(*cell)))
            in_errors.append(misses[-1] / estimate.error(*cell))
    cells = [title, len(times), median_and_worst(times), median_and_worst(errors, 1)]
    within = sum(each <= 3 for each in in_errors) / len(in_errors)
    print_row(*cells, f"{within:.1%}", f"{100 * max(misses):.1f}", f"{max(in_errors):.1f}")


def reach(answers: str, turns: range) -> None:
    times, errors, refusals, quick = [], [], [], []
    for turn in turns:
        game, deal = random_game(turn, 12, turn, HUNDRED_CARDS, answers=answers)
        estimate, seconds, error = timed_estimate(game, 0)
        assert all(estimate.probability(h, card) for h, cards in deal.items() for card in cards)
        times.append(seconds)
        errors.append(error)
        start = process_time()
        report_on(game, 3, effort="quick")
        quick.append(process_time() - start)
        start = process_time()
        try:
            game.solve()
        except TooLargeError:
            refusals.append(process_time() - start)
    title = f"`answers: {answers}`, turns {turns[0]} to {turns[-1]}"
    cells = [title, len(turns), median_and_worst(times), median_and_worst(errors, 1)]
    print_row(*cells, median_and_worst(quick), len(refusals), median_and_worst(refusals))


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main() -> None:
    print_row(
        "games",
        "positions",
        "seconds",
        "largest error",
        "within three errors",
        "worst miss, points",
        "in errors",
    )
    print_row(*["---"] * 7)
    accuracy("few deals, many `has exactly`", [counted_hands_game(n) for n in range(1000, 1100)])
    accuracy("Master Detective, 7 to 10 players", hard_ordinary_games())
    accuracy("the same, 12 players", [half_heard(t, 12, t) for t in (4, 6, 8, 10, 28, 32)])
    accuracy("60 cards, 8 players", [half_heard(t, 8, t, SIXTY_CARDS) for t in (3, 5, 7, 90, 110)])
    print(
        "\n| 100 cards, 12 players | positions | seconds | largest error | first odds, seconds "
        "| counts refused | seconds to refuse |\n| --- | --- | --- | --- | --- | --- | --- |"
    )
    reach("first", range(0, 221, 20))
    reach("all", range(5, 41, 5))


if __name__ == "__main__":
    with limited(clock=process_time):  # so that a busy machine changes no result
        main()
