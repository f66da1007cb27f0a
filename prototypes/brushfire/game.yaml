format: 1
title: Brushfire
summary: Build a deck of gear, cross the valley, and hold back the fires together until the rain comes.
credit: The Lusory authors
players: 1-4
usual_players: 2
wins: together
primer:
  - You all win if the valley lasts until the rain. You all lose when it has flared up too often.
  - Use each card for one thing only. It can move you, put out fire where you stand, or pay for gear.
  - After each turn, sparks add fire. A place holds 3, and one more is a flare-up, which spreads to its neighbours.
  - Sparks come faster as the season goes on, so buy gear early. You buy after playing, and it goes on top of your deck.
options:
  turns: {default: 16, min: 1, max: 40, help: "Turns until the rain, of all players together."}
  sparks: {default: [2, 3, 3], min: 0, max: 9, help: "Sparks after a turn, in each equal part of the season."}
  flare_ups: {default: 4, min: 1, max: 20, help: Flare-ups that lose the game.}
variants:
  spring: {help: "An easier season, which suits a table with bots.", set: {sparks: [1, 2, 2]}}
pieces:
  rangers: pawn
zones:
  valley:
    kind: map
    spaces: places
    colour: "#cfdca6"
    at: {
      Pinewood: [0, 0], Meadow: [50, 0], Orchard: [100, 0],
      Ridge: [0, 50], Station: [50, 50], Village: [100, 50],
      Quarry: [0, 100], Ford: [50, 100], Marsh: [100, 100]}
  depot: {kind: pile, holds: gear}
  market: {kind: row}
  barracks: {kind: row, each: player, holds: rangers, place: off}
  deck: {kind: pile, each: player, holds: kit}
  hand: {kind: hand, each: player}
  played: {kind: row, each: player, label: played cards}
  discards: {kind: stack, each: player}
counters:
  rain: {start: turns, label: turns until the rain}
  flare_ups: {label: flare-ups}
  fire: {each: space}
  firebreaks: {each: space, icon: shield}
  coins: {each: player}
