format: 1
title: Hearts
summary: Pass three cards, follow suit, and take no hearts, or else all of them.
credit: Traditional
players: 4
wins: lowest
primer:
  - The lowest score wins. Each heart that you take costs 1 point, and the Queen of Spades 13.
  - You must follow suit. The highest card of the suit led takes the trick, and leads the next.
  - Take all 26 points, and everyone else scores them in your place.
zones:
  deck: {kind: pile, holds: cards, place: off}
  trick: {kind: row}
  hand: {kind: hand, each: player}
  taken: {kind: stack, each: player, label: tricks}
