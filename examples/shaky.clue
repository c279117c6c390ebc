# Solved at the first question, unless Bob or Cat overlooked a card.
players: Ann 6, Bob 6, Cat 6
me: Ann

Ann has only Peacock, Plum, Rope, Ballroom, Hall, Study
Ann suggests Green, Dagger, Lounge: nobody shows
