format: 1
title: Karradoc's armies, endings and tokens
confirm: true
confirm_bot: search:200
confirm_games: 30
steps:
  - question: Which of the 603 armies is best, and is there a cycle?
    do: tournament
    option: army
    heat_games: 4
    games: 60
    include: ["5,5,5,5,5,5"]
  - question: Do six 5s beat every style of army?
    do: tournament
    option: army
    games: 60
    entrants:
      - "5,5,5,5,5,5"
      - "5,5,4,4,4,4,4"
      - "5,5,5,5,2,2,2,2,1,1"
      - "3,3,3,3,3,3,3,3,3,3"
      - "2,2,2,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1"
  - question: Does the game end as written, and by which condition?
    do: report
    variant: as-written
    games: 400
    measures: [ended_by.limit, ended_by.capture, ended_by.tokens, turns]
  - question: Does it pay to take one piece and run?
    do: worth
    tags: [fight-on]
    ways: [bar]
    games: 800
  - question: Is moving first an advantage?
    do: report
    games: 1100
    measures: [seat.0, first_capture_wins, ended_by.quiet, no_capture]
  - question: What is each kind of token worth?
    do: worth
    tags: [token, speed, strength, duel]
    ways: [bar]
    games: 400
