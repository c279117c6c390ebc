"""What a slip is likely to be, given that there is one. These are judged, not measured on people.

A fix's prior is the chance of writing a line as it stands if the fix is what happened. So each
kind of slip divides its share among all the wrong things that it could have written.
"""

RATE = 0.03
"""The chance that any one line has a slip."""

# In a turn. These add up to 1. A kind that cannot happen to a turn leaves it as it was.
WRONG_CARD = 0.3
WRONG_SHOWER = 0.26
MISTAKEN_PASS = 0.27
WRONG_ASKER = 0.05
WRONG_SEEN_CARD = 0.05
LOST_SHOW = 0.025
INVENTED_SHOW = 0.025
NOT_ALL_ASKED = 0.02
STRAY_LINE = 0.01

# In a fact, which may also have a wrong card or holder, or be a stray.
REVERSED = 0.05
STRAY_SEEN_CARD = 0.02

# In a listed hand.
WRONG_HAND_CARD = 0.1
CARD_LEFT_OUT = 0.35
CARD_TOO_MANY = 0.12
WHOLE_HAND_WRONG = 0.001

# On a sheet, or in a line that lists crosses.
STRAY_MARK = 0.15
NEXT_CELL = 0.02

# In the header.
REVERSED_SEATS = 0.1
OTHER_DIRECTION = 0.05
SWAPPED_SEATS = 0.15
WRONG_EXTRA_CARD = 0.6
UNEVEN_DEAL = 0.02
WRONG_RULE = 0.3

# The share of slips that go uncaught, where the writer has a chance to catch them.
OWN_ACTION = 0.05
"""In what I did myself: whether I asked, showed or passed."""
OWN_CARDS = 0.001
"""In whether a fact is about the cards in front of me."""
CARD_IN_SIGHT = 0.25
"""In a suggested card that I then saw."""
WHOLE_SHOW = 0.3
"""In a numbered show, which takes several strokes to get wrong."""
SIZE_TO_MATCH = 0.5
"""In a hand size that is wrong along with the hand."""
OUT_OF_TURN = 0.1
"""In seats that agree less well with the order in which the players asked."""
