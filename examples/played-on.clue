# The game of slip.clue, two turns on. Nobody has mended the slip. Try `cluesolver solve` on it.
edition: classic
players: Ann 5, Bob 5, Cat 4, Dan 4
me: Ann

Ann has only Peacock, Plum, Rope, Ballroom, Study
Ann suggests Green, Dagger, Lounge: Cat shows Green
Bob suggests Peacock, Candlestick, Ballroom: Dan shows
Cat suggests Mustard, Wrench, Library: Dan shows
Dan suggests White, Rope, Kitchen: Ann shows Rope
Ann suggests Scarlett, Revolver, Hall: Bob shows Hall
Bob suggests White, Lead Pipe, Dining Room: Dan shows
Cat suggests Scarlett, Dagger, Conservatory: Bob shows
Dan suggests Mustard, Revolver, Billiard Room: Bob shows
Ann suggests White, Rope, Lounge: Dan shows Lounge
Bob suggests Scarlett, Wrench, Kitchen: Cat shows
Cat suggests Green, Candlestick, Hall: Bob shows
Dan suggests White, Dagger, Study: Ann shows Study
Ann suggests Plum, Candlestick, Study: Cat shows Candlestick
