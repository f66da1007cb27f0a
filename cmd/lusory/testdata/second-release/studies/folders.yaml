format: 1
game: ../together
games: 20
confirm: false
steps:
  - do: compare
    model: none
    bots: [random]
    against: {prototype: ../together-revised}
