format: 1
title: Liar's Dice
summary: Bid on the dice under everyone's cups, or call the last bid a lie.
credit: Traditional
players: 2-6
primer:
  - You see only your own dice. A bid says that all cups together hold at least so many of a face.
  - Sixes are wild, and count as every face.
  - Bid more dice, or as many of a higher face. Or call the last bid a lie, and the cups come up.
  - If the bid was true its bidder wins, and otherwise the caller does.
options:
  dice_each: {default: 1, min: 1, max: 5, help: Dice under each cup.}
  wild_sixes: {default: true, help: Sixes count as every face.}
variants:
  five-dice: {help: The usual game at a real table., set: {dice_each: 5}}
pieces:
  dice: die
zones:
  box: {kind: pile, holds: dice, place: off}
  cup: {kind: hand, each: player}
counters:
  count: {label: dice bid}
  face: {label: face bid}
