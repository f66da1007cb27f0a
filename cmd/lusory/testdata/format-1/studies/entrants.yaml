format: 1
game: karradoc
set: {army_points: 4, min_pieces: 1, quiet_turns: 4}
bots: random
games: 10
steps:
  - do: tournament
    option: army
    entrants: ["4", "2,2", "3,1"]
    include: ["2,2"]
    heat_games: 4
