format: 1
title: Karradoc's armies and endings
confirm: false
steps:
  - question: Do six 5s beat other styles of army?
    do: tournament
    option: army
    entrants: ["5,5,5,5,5,5", "5,5,5,5,5,1,1,1,1,1", "5,5,4,4,4,4,4", "3,3,3,3,3,3,3,3,3,3"]
    games: 30
    learn_games: 100
  - question: How does the game end, and is moving first an advantage?
    do: report
    measures: [seat.0, first_capture_wins, no_capture, ended_by.capture, ended_by.tokens, ended_by.quiet, turns, pieces.5]
    games: 200
  - question: Does it pay to take one piece and run?
    do: worth
    tags: [fight-on]
    ways: [bar]
    games: 100
  - question: Do armies of at least ten pieces need the limit on quiet turns?
    do: report
    set: {min_pieces: 10}
    measures: [no_capture, ended_by.quiet, ended_by.capture, turns, pieces.5]
    games: 120
    learn_games: 100
    seed: 2
