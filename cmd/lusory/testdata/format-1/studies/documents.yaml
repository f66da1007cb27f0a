format: 1
game: dvorak
players: 2
set: {deck: race}
games: 10
documents:
  race: |
    format: 1
    name: Race
    cards:
      - {name: Pebble, type: Thing, copies: 30, plain: true}
      - {name: Flag, type: Action, copies: 2, text: You win., effects: [{do: win the game}]}
steps:
  - do: report
    measures: moves
