# Every kind of line in format 1. Later releases must keep reading this file, so never edit it.
category ghosts: Bride, Mariner, "The ""Grey"" Lady"
category tools: Lamp, Bell, Küchenmesser
category places: Attic, Foyer, "Crypt #2", Well
alias Bride: Constance
players: "Player 1" 2, Bob, Cat
answers: all
me: "Player 1"
face up: Well

"Player 1" has only Bride, Bell # my hand
Bob has Küchenmesser
Cat lacks Mariner, Attic
Cat has any of Foyer, Lamp
Bob has exactly 1 of "Crypt #2", Foyer
Cat has at least 1 and at most 2 of Foyer, "The ""Grey"" Lady"
Envelope has at most 1 of Mariner, Foyer
Bob suggests Bride, Lamp, Foyer: Cat shows, "Player 1" shows Bride
Cat suggests Mariner, ?, Attic: "Player 1" skips, nobody shows
Cat suggests Mariner, Lamp, "Crypt #2": "Player 1" passes, someone shows
Bob suggests Mariner, Bell, Attic: Cat passes, rest unknown
Cat accuses Mariner, Lamp, Foyer: wrong
claim: Cat has Foyer
claim: Bob lacks Foyer
Bob accuses Mariner, Lamp, Attic: right
