format: 1
title: Feudal Dice
summary: Place dice on battlefields, at Court, in the Market and on the Building Site. The second ancestor of Alea Iacta Est.
credit: By Jeffrey D. Allers, with house rules where his account is silent.
players: 2-5
usual_players: 3
primer:
  - Roll your dice, and place some in one area. Any roll has a use.
  - Alike dice fight for a Castle, a low die wins an early pick of the Nobles, and a straight earns coins.
  - A Noble scores only in a Castle of its colour, which houses one man and one woman.
  - Coins hire Mercenaries and buy buildings, which get cheaper each round. At the end, 3 coins score 1.
  - Your Captain counts as two in battle. Your Traitor joins a rival's group of its number, and takes 2 from it.
options:
  building_prices: {default: [6, 5, 4, 3, 2], min: 0, max: 20, help: "The price of a building in each round. There are as many rounds as prices."}
  battlefields: {default: 4, min: 1, max: 6, by_players: {2: 2, 3: 3}, help: Castles that are fought for in a round.}
  mercenary_price: {default: 2, min: 0, max: 10, help: Coins that a Mercenary costs for one round.}
  coins_a_point: {default: 3, min: 1, max: 10, help: Coins that score 1 at the end.}
pieces:
  dice: die
  mercenaries: die
  stands: tile
zones:
  castle_deck: {kind: pile, holds: castles, place: off}
  noble_deck: {kind: pile, holds: nobles, place: off}
  building_deck: {kind: pile, holds: buildings, place: off}
  battlefields: {kind: row}
  nobles: {kind: row, label: nobles at Court}
  court: {kind: row, label: Court}
  market: {kind: row, holds: stands, label: Market}
  plans: {kind: row, label: buildings for sale}
  site: {kind: row, label: Building Site}
  camp: {kind: row, holds: mercenaries}
  discards: {kind: stack, place: off}
  placed: {kind: row, each: piece, label: dice}
  dice: {kind: row, each: player, holds: dice}
  castles: {kind: row, each: player}
  household: {kind: row, each: player}
  buildings: {kind: row, each: player}
counters:
  round: {}
  price: {label: price of a building}
  coins: {each: player, start: 3}
