format: 1
title: The supply as a timer, and the technologies that version 1.3 dropped
players: 2
games: 300
confirm: false
steps:
  - question: How variable is the length under the supply timer, and how often does a game never end?
    do: report
    measures:
      [rounds, unfinished, start_player_wins, ender_wins, planets, tracks_topped, most_fighters, ended_by.fighters,
       hoarder_wins]
    games: 2000
    confirm: true
    confirm_bot: normal
    confirm_games: 40
  - question: Can a player who hoards fighters rush the end and win?
    do: worth
    tags: [hoard, rush]
    games: 400
  - question: What does a player lose by never setting a die?
    do: worth
    set: {first_tech: set-die}
    tags: [closing-tech]
    ways: [bar]
  - question: And what by never using the dissent at the end of a turn?
    do: worth
    set: {first_tech: dissent}
    tags: [closing-tech]
    ways: [bar]
  - question: And what by never using Re-roll +1, which replaced it?
    do: worth
    tags: [extra-reroll]
    ways: [bar]
  - question: Which supply gives about six planets each and a topped track?
    do: sweep
    vary: [supply=48..72:12]
    measures: [planets, tracks_topped, rounds]
  - question: Do 60 tokens and cheaper upper spaces give that?
    do: report
    set: {supply: 60, tech_costs: "3,3,4,4,5"}
    measures: [planets, tracks_topped, rounds, start_player_wins]
    games: 600
    seed: 2
    confirm: true
    confirm_bot: normal
    confirm_games: 30
