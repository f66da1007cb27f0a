format: 1
title: The supply as a timer, and the technologies that version 1.3 dropped
players: 2
games: 300
confirm: true
confirm_bot: search:60
confirm_games: 40
steps:
  - question: How variable is the length under the supply timer, and how often does a game never end?
    do: report
    games: 800
    measures: [rounds, unfinished, ended_by.fighters, ender_wins, planets, tracks_topped, most_fighters]

  - question: Does a game still end when fighters do not touch the timer?
    do: compare
    against: {fighters_from_supply: "off", label: Keeping fighters out of the supply}
    measures: [unfinished, rounds]

  - question: Do the fail-safes help in a game that drags on?
    do: compare
    set: {fighters_from_supply: "off", supply: 100}
    games: 100
    confirm_games: 20
    against:
      - {failsafe: tracks-topped, label: Ending when every track is topped}
      - {failsafe: planets-gone, label: Ending when the planets are gone}
    measures: [unfinished, ended_by.failsafe, rounds]

  - question: Can a player who hoards fighters rush the end and win?
    do: compare
    against:
      - {favour: hoard, label: Hoarding fighters from the start}
      - {favour: rush, label: Hoarding fighters whenever ahead}
      - {bar: hoard, label: Never hoarding fighters}
    measures: [bot.0, rounds]

  - question: Which supply gives about six planets each and a topped track, at each player count?
    do: sweep
    games: 50
    confirm_games: 20
    vary: [supply=24..96:24, players]
    measures: [planets, tracks_topped, rounds]

  - question: Was the dissent at the end of a turn too strong, and is setting a die? What do many tech buys change?
    do: compare
    against:
      - {first_tech: dissent, label: A dissent at the end of a turn}
      - {first_tech: set-die, label: Setting a die}
      - {tech_buys: many, label: Allowing many tech buys}
    measures: [rounds, influence, technologies, tracks_topped]

  - question: What does a player lose by never using the dissent at the end of a turn?
    do: worth
    set: {first_tech: dissent}
    tags: [closing-tech]
    ways: [bar]

  - question: What does a player lose by never setting a die?
    do: worth
    set: {first_tech: set-die}
    tags: [closing-tech]
    ways: [bar]

  - question: And what by never using Re-roll +1, which replaced them?
    do: worth
    tags: [extra-reroll]
    ways: [bar]
