"""The commands and the prompt, on notes with a slip."""

from tests.support import EXAMPLES

SLIP, SHAKY, MID_GAME = (EXAMPLES / f"{name}.clue" for name in ("played-on", "shaky", "mid-game"))


def test_solve_goes_on_and_keeps_its_status_and_its_error(command):
    status, text = command("solve", SLIP)
    assert status == 1
    assert "allowing for slips:" in text and "Most in doubt: line 8" in text
    assert "Solved" not in text
    status, reply = command("solve", SLIP, "--json", "--top", 2)
    assert (status, reply["error"]["kind"], reply["error"]["line"]) == (1, "contradiction", 17)
    assert (len(reply["robust"]["candidates"]), next(iter(reply["robust"]["doubts"]))) == (2, "2")


def test_robust_odds_are_added_to_the_exact_ones(command):
    status, reply = command("solve", MID_GAME, "--robust", "--json")
    assert list(reply.pop("robust")) == ["kind", "probabilities", "candidates", "doubts"]
    assert (status, reply) == command("solve", MID_GAME, "--json")
    assert command("solve", MID_GAME, "--robust")[1].startswith(command("solve", MID_GAME)[1])


def test_advice_goes_on_and_says_what_it_assumes(command):
    status, text = command("advise", SLIP, "--from", "Kitchen", "--roll", 7)
    assert (status, "assumes a slip" in text, "Ask, best first" in text) == (1, True, True)
    status, reply = command("advise", SLIP, "--json")
    assert (status, reply["error"]["kind"], reply["accuse"]) == (1, "contradiction", None)
    assert reply["suggestions"]
    status, text = command("show", SLIP, "Bob", "Plum", "Rope", "Hall")
    assert (status, "assumes a slip" in " ".join(text.split())) == (0, True)


def test_a_solution_says_how_far_to_trust_it_wherever_it_is_shown(command, play):
    said = [command(name, SHAKY)[1] for name in ("solve", "check", "advise", "review")]
    said += [
        play(line, notes=SHAKY.read_text())[0].partition("steps.")[2] for line in ("grid", "proof")
    ]
    for text in said:
        assert "hangs on line 6. To confirm it" in " ".join(text.split())
    assert 0.5 < command("check", SHAKY, "--json")[1]["confidence"] < 0.9


def test_the_prompt_lists_the_slips_once_and_offers_a_fix_when_it_is_clear(play):
    *start, breaking, idle, telling = SLIP.read_text().splitlines()
    notes = "\n".join([*start, ""])
    output, _ = play(breaking, idle, "advise", "grid", notes=notes)
    assert (output.count("Likely slips"), output.count("allowing for slips)")) == (1, 2)
    assert "assumes a slip" in output and "prove nothing" in output and "clearly" not in output
    output, _ = play(telling, "b white dag ball none", notes=None)
    assert output.count("clearly the likeliest: 1. Line 8: it may have been Cat who showed") == 1
