"""How likely each kind of slip is, all on one scale. They are judged, not measured on people.

A prior is the chance of writing a line as it stands if the corrected line is what happened, so a
kind of slip shares its weight among all the wrong things that could have been written.
"""

# In a turn or a fact.
WRONG_CARD = 0.3
WRONG_SHOWER = 0.25
MISTAKEN_PASS = 0.2
NOT_ALL_ASKED = 0.05
WRONG_ASKER = 0.06
WRONG_SEEN_CARD = 0.06
REVERSED = 0.05
STRAY_SEEN_CARD = 0.02
STRAY_LINE = 0.001

# In a listed hand.
WRONG_HAND_CARD = 0.1
CARD_LEFT_OUT = 0.25
CARD_TOO_MANY = 0.1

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

# Factors.
OWN_ACTION = 0.05
"""For what I did myself: whether I asked, showed or passed."""
WHOLE_SHOW = 0.3
"""For a numbered show, which takes several strokes to get wrong."""
SIZE_TO_MATCH = 0.5
"""For a hand size that is wrong along with the hand."""
OUT_OF_TURN = 0.1
"""For seats that agree less well with the order in which the players asked."""
FURTHER_SLIP = 0.02
"""The chance that any one line has a slip: what each further line in a repair costs."""
WHOLE_HAND_WRONG = 0.001
"""For a line about the cards in front of me, or a whole hand, that is wrong throughout."""
