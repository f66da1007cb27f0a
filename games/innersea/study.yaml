format: 1
title: Does attacking pay, and is the campaign fair?
confirm: false
steps:
  - question: Is an attack that cannot win worth the city that it costs?
    do: worth
    players: 2
    tags: [raid, attack]
    games: 300
  - question: Are the civilizations balanced with four players?
    do: report
    players: 4
    measures: [faction.*, attacks_won]
    games: 600
  - question: Which growth makes them win equally?
    do: balance
    players: 4
    column: civilizations.growth
    games: 600
