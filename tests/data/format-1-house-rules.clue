# House rules and an own board. Later releases must keep reading this file, so never edit it.
category guests: Red, Order, Reveals
category rooms: Porch, Parlour, Orangery, Pantry, Den, Archive, Snug, Lobby, Büro
board: classic
players: Ann 3, Gun 3, Board 3
table: 1
order: chosen
questions: any
me: Ann

Ann has only Red, Porch, Den
Ann suggests Order, Reveals: Board passes, Gun shows Order
Gun suggests Pantry, Snug, ?: Board shows
Board suggests Lobby: Ann passes, rest unknown
Ann suggests Archive, Büro: Gun passes, someone shows Büro # under the table
Gun suggests Parlour: nobody shows
