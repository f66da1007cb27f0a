format: 1
title: Roman Politics
players: 2
learn_games: 150
confirm: false
steps:
  - question: Which title wins, how often? Is a Triumph within reach at all?
    do: report
    measures: [won_as.*, claimed.*, turns, first_title, unfinished]
    games: 500
    confirm: true
    confirm_bot: search:100
    confirm_games: 100
  - question: Are the military cards dead weight?
    do: report
    measures: [drawn.victory, played.victory, drawn.defeat, played.defeat, drawn.triumph, played.triumph]
    games: 200
  - question: Did the doubling make the game winnable sooner? Does the rule against hoarding the Emperor's death matter?
    do: compare
    against:
      - {variant: before-doubling, label: Undoing the doubling}
      - {hoarding: on, label: Allowing hoarding}
    measures: [turns]
    games: 300
  - question: A card that fetches the Emperor's death is a way to hoard it too. What does hoarding do without that card?
    do: compare
    set: {'copies."If it Worked Once..."': 0}
    against: {hoarding: on, label: Allowing hoarding}
    measures: [turns]
    games: 200
    confirm: true
    confirm_bot: search:100
    confirm_games: 40
  - question: Do twice the Declarations, and no Raise the Ransom, give the higher titles a chance?
    do: compare
    against:
      copies.Declaration of Adoption: 6
      copies.Declaration of Favour: 4
      copies.Raise the Ransom: 0
      label: The proposal
    measures: [won_as.the-peoples-choice, turns]
    games: 500
    seed: 2
