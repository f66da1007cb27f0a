# A table of 300 pieces, for the measurement of a tap.
format: 1
title: Crowd
players: 2
pieces: { stones: token }
zones:
  board: { kind: grid, columns: 22, rows: 14 }
  bowl: { kind: stack, each: player, holds: stones, place: "off" }
