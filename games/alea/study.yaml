format: 1
title: Timing, waste and balance in Alea Iacta Est
players: 4
confirm: true
confirm_bot: search:150
confirm_games: 100
steps:
  - question: Does the Castrum favour those who place early and the Forum those who place late, and do the two cancel?
    do: report
    measures: [castrum_edge, forum_edge, tile_edge, castrum_early, castrum_late, forum_early, forum_late]
    games: 2000
  - question: How often do invested dice win nothing?
    do: report
    measures:
      [wasted_dice, empty_rounds, wasted_dice.senatus, wasted_dice.castrum, wasted_dice.forum, unplaced_dice,
       points_a_die, chips_earned, chips_spent, part.Chips]
    games: 1000
  - question: How much do chips make up for it?
    do: compare
    against:
      - {chips: false, label: Playing without chips}
    measures: [score, margin, wasted_dice, empty_rounds]
    games: 1000
  - question: Is there a seat advantage?
    do: report
    measures: [seat.*]
    games: 4400
  - question: Does the seat advantage depend on the number of players?
    do: sweep
    vary: [players]
    measures: [first_seat_edge, tile_edge]
    games: 1500
    confirm: false
  - question: Is any building a trap or a must, and are re-rolls worth their chips?
    do: worth
    tags: [building, reroll]
    games: 500
  - question: Is any Senate card a trap or a must?
    do: worth
    tags: [Senate card]
    games: 500
