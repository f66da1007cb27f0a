format: 1
game: ../../schema-3/sample
title: The steps and keys that came with prototypes
model: ../sample.model
learn_games: 20
games: 20
confirm: false
steps:
  - do: balance
    column: goods.cost
  - do: exploit
  - do: compare
    model: none
    bots: [random]
    against: {goods.Saffron.cost: 3, goods: cheap.csv}
    measures: [score]
documents:
  cheap.csv: |
    Name,Cost,Victory Points,Copies
    Salt,1,1,6
    Saffron,6,5,6
