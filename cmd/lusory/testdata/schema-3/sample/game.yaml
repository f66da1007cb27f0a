format: 1
title: Sample Quay
summary: A little of everything that the format can say.
credit: The Lusory authors
primer: [Buy goods, and sail.]
players: 2-3
usual_players: 2
wins: highest
options:
  rounds: {default: 3, min: 1, max: 9, by_players: {3: 2}, help: Rounds in a game.}
  wind: {default: true, help: Whether boats sail.}
  tide: {default: low, choices: [low, high], help: The tide.}
  prizes: {default: [2, 1], min: 0, max: 9, help: Points for a lap.}
variants:
  calm: {help: No wind., set: {wind: false}}
pieces:
  boats: pawn
zones:
  deck: {kind: pile, holds: goods}
  market: {kind: row, label: The quay}
  hand: {kind: hand, each: player}
  dock: {kind: row, each: player, holds: boats}
  sea: {kind: track, spaces: 6, loop: true}
counters:
  coins: {each: player, start: 3}
