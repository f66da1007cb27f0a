format: 1
game: emdice
title: A sample of every kind of step
players: 2
set: {supply: 8}
bots: [random]
games: 20
seed: 7
max_moves: 5000
steps:
  - question: Is it sound?
    do: report
    measures: [seat.*, moves]
    variant: before-1.3
    fixed_seats: true
    confirm: true
    confirm_bot: easy
    confirm_games: 10
  - do: compare
    against:
      - {supply: 12, label: A larger supply}
      - {players: 3}
    measures: [moves]
  - do: sweep
    vary: [supply=4..8:4]
    measures: [moves]
  - do: tune
    vary: [supply=4..8:4]
    target: {moves: 40}
  - do: worth
    tags: [lead-survey]
    ways: [bar]
  - do: tournament
    bots: [random, easy]
