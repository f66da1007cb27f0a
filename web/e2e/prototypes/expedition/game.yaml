# Every kind of zone and of choice, for the tests of the table.
format: 1
title: Expedition
players: 1-8
pieces: { explorers: pawn, markers: token }
zones:
  island: { kind: hexes, columns: 9, rows: 6, colour: "#cfe0a8" }
  fame: { kind: track, spaces: 16, place: bottom }
  deck: { kind: pile, holds: gear }
  discards: { kind: stack }
  cargo: { kind: row, each: piece }
  hand: { kind: hand, each: player }
  camp: { kind: row, each: player }
  ship: { kind: stack, each: player, holds: [explorers, markers], place: "off" }
counters:
  day: {}
  food: { each: player, start: 20 }
  wear: { each: piece }
  gems: { each: space }
