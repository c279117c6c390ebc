"""Look back on a real game. Give a path to have its chart written there as SVG."""

import sys
from pathlib import Path

from cluesolver import load, review, timeline

game = load(Path(__file__).with_name("neller-course.clue"))
reviewed = review(game)
print(*reviewed.summary, sep="\n")

steps = list(zip(reviewed.timeline, reviewed.timeline[1:], strict=False))
before, after = max(steps, key=lambda step: step[0].envelopes / step[1].envelopes)
print(f"\nThe best turn took {before.envelopes} envelopes down to {after.envelopes}:")
print(f"  {after.text}")

print(f"\n{game.me}'s questions:")
for question in reviewed.questions:
    print(f"  Line {question.line}: {question.text}")

print(f"\nAn onlooker is left with {timeline(game.public())[-1].envelopes} envelopes.")
for path in sys.argv[1:]:
    Path(path).write_text(reviewed.to_svg(), encoding="utf-8")
