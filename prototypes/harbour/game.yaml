format: 1
title: Harbour
summary: Buy goods and hire crew on the quay, and guess what the buyers in town will pay for.
credit: The Lusory authors
players: 2-4
usual_players: 3
primer:
  - On your turn, buy one card from the market, or go fishing for coins.
  - Every card scores its points. Each set of Salt, Wool, Tea and Saffron scores a bonus.
  - You know your own buyers. At the end all buyers pay everyone, so watch what your rivals collect.
  - Crew help at once, and a Boatman helps for the rest of the game.
  - Fishing sends the oldest card of the market away, which can spoil a rival's plan.
options:
  rounds: {default: 14, min: 1, max: 30, help: Rounds in a game.}
  set_bonus: {default: 4, min: 0, max: 20, help: Points for each set of the four goods.}
  buyers_each: {default: 2, min: 0, max: 3, by_players: {2: 3}, help: Secret buyers that each player knows.}
zones:
  deck: {kind: pile, holds: goods}
  market: {kind: row}
  town: {kind: pile, holds: buyers}
  hand: {kind: hand, each: player}
  crew: {kind: row, each: player}
  buyers: {kind: hand, each: player}
counters:
  round: {}
  coins: {each: player, start: 3}
