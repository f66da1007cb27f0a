format: 1
title: Breakthrough
summary: Be the first to bring a pawn to the far side of the board.
credit: Dan Troyka
players: 2
primer:
  - The first pawn to reach the far row wins.
  - A pawn steps one square forward, straight or diagonally.
  - It captures diagonally only, so a pawn straight ahead blocks it.
options:
  size: {default: 8, min: 5, max: 10, help: Squares along each side of the board.}
pieces:
  pawns: pawn
zones:
  board: {kind: grid, columns: size, rows: size}
  box: {kind: stack, each: player, holds: pawns, place: off}
