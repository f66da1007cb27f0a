format: 1
title: Timing, waste and balance in Alea Iacta Est
players: 4
confirm: false
steps:
  - question: Does the Castrum favour those who place early and the Forum those who place late, and do the two cancel?
    do: report
    measures: [castrum_edge, forum_edge, tile_edge]
    games: 2000
    confirm: true
    confirm_bot: normal
    confirm_games: 40
  - question: How often do invested dice win nothing, and do chips make up for it?
    do: report
    measures: [wasted_dice, empty_rounds, unplaced_dice, points_a_die, chips_earned, chips_spent]
    games: 1000
    confirm: true
    confirm_bot: normal
    confirm_games: 20
  - question: Is there a seat advantage?
    do: report
    measures: [seat.*]
    games: 4400
  - question: Does a player need every building, and re-rolls?
    do: worth
    tags: [building, reroll]
    ways: [bar]
    games: 600
  - question: Which points make the Senate cards equal?
    do: balance
    column: senate.points
    games: 6000
