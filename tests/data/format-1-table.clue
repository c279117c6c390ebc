# Every line that says what happens at a table.
edition: classic
players: Ann 5, Bob 5, Cat 4, Dan 4
me: Ann
token: Plum

Ann has only Peacock, Plum, Rope, Ballroom, Hall
Ann moves to S8
Bob reveals Dagger
Bob moves
Cat suggests Plum, Wrench, Lounge: Dan shows
nobody has Green
Cat reveals Kitchen to Ann
Ann reveals Hall to Bob
Dan is out
Dan reveals only White, Wrench, Library, Study
Ann suggests White, Revolver, Lounge: Dan skips, nobody shows
claim: Bob has any of Scarlett, Mustard
