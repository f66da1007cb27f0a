format: 1
title: Roman Politics
players: 3
confirm: true
confirm_bot: search:50
confirm_games: 30
steps:
  - question: Did the doubling make the game winnable, and how much sooner?
    do: compare
    against: {variant: before-doubling, label: Undoing the doubling}
    measures: [turns, unfinished, first_title]
    games: 500
  - question: Which title wins, how often? Is a Triumph within reach at all?
    do: report
    measures: [won_as.*, claimed.*, unfinished]
    games: 1000
  - question: Does the rule against hoarding the Emperor's death matter? Do the title abilities?
    do: compare
    against:
      - {hoarding: on, label: Allowing hoarding}
      - {title_abilities: off, label: Removing the title abilities}
    measures: [turns, titles_claimed, won_as.the-peoples-choice]
    games: 500
  - question: Which cards are dead weight?
    do: report
    measures: [Cards discarded unplayed, Cards played, Cards drawn]
    games: 400
    confirm: false
  - question: Which cards decide games?
    do: worth
    ways: [bar]
    tags:
      - public-demonstration
      - raise-the-ransom
      - declaration-of-adoption
      - declaration-of-favour
      - corrupt-senator
      - if-it-worked-once
      - any.army
    games: 400
