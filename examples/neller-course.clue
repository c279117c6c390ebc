# A whole game, from Todd Neller's ClueReasoner course, as given in jeffhsu07/ClueReasoner
# (main.cpp, fall16-proj1.pdf). The players are renamed.
edition: classic
players: Ann 3, Bob 3, Cat 3, Dan 3, Eve 3, Fay 3
me: Ann

Ann has only White, Library, Study
Ann suggests Scarlett, Rope, Lounge: Bob shows Scarlett
Bob suggests Peacock, Lead Pipe, Dining Room: Eve shows
Cat suggests Mustard, Revolver, Ballroom: Eve shows
Dan suggests White, Dagger, Ballroom: Fay shows
Eve suggests Green, Candlestick, Dining Room: Cat shows
Fay suggests White, Wrench, Study: Ann shows White
Ann suggests Plum, Rope, Conservatory: Bob shows Plum
Bob suggests Peacock, Rope, Ballroom: Cat shows
Cat suggests Mustard, Candlestick, Study: Dan shows
Dan suggests Peacock, Dagger, Dining Room: Eve shows
Eve suggests Mustard, Lead Pipe, Dining Room: Fay shows
Fay suggests Green, Dagger, Conservatory: Cat shows
Ann suggests Peacock, Dagger, Lounge: Bob shows Lounge
Bob suggests Peacock, Dagger, Dining Room: Cat shows
Cat suggests Peacock, Wrench, Hall: Dan shows
Dan suggests White, Lead Pipe, Conservatory: Fay shows
Eve suggests Scarlett, Lead Pipe, Hall: Bob shows
Fay suggests Peacock, Lead Pipe, Ballroom: nobody shows
Ann suggests White, Lead Pipe, Hall: Eve shows Hall
Cat suggests Peacock, Lead Pipe, Hall: Eve shows
Eve suggests Peacock, Lead Pipe, Hall: nobody shows
Ann suggests Green, Lead Pipe, Study: Cat shows Green
Bob suggests Peacock, Lead Pipe, Ballroom: Fay shows
Cat suggests Peacock, Lead Pipe, Study: Ann shows Study
Dan suggests White, Lead Pipe, Study: Ann shows White
Eve suggests White, Lead Pipe, Study: Ann shows White
Fay suggests Peacock, Lead Pipe, Kitchen: Dan shows
