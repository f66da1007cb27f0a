format: 1
title: Castles and Crowns
summary: Send groups of dice to fight for Castles and Nobles. The first ancestor of Alea Iacta Est.
credit: By Jeffrey D. Allers, with house rules where his account is silent.
players: 2-5
usual_players: 3
primer:
  - Roll your dice, and send some that show one number to one card. The strongest group wins the card.
  - Your group at a card keeps its number, and nobody else may use that number there. The higher number wins a tie.
  - Your Captain counts as two Knights. Your Traitor joins a rival's group of its number, and takes 2 from it.
  - A Castle scores its number. One, two or three Nobles of a suit score 2, 7 or 14.
  - A round ends soon after someone runs out of dice, so do not save yours for too long.
options:
  rounds: {default: 5, min: 1, max: 8, help: "Rounds in a game, if the cards last."}
  battlefields: {default: 4, min: 2, max: 8, by_players: {4: 5, 5: 6}, help: Cards that are fought for in a round.}
  one_noble: {default: 2, min: 0, max: 30, help: Points for one Noble of a suit.}
  two_nobles: {default: 7, min: 0, max: 30, help: Points for two Nobles of a suit.}
  three_nobles: {default: 14, min: 0, max: 30, help: Points for all three Nobles of a suit.}
pieces:
  dice: die
  mercenaries: die
zones:
  deck: {kind: pile, holds: cards}
  battlefields: {kind: row}
  camp: {kind: row, holds: mercenaries}
  army: {kind: row, each: piece}
  dice: {kind: row, each: player, holds: dice}
  realm: {kind: row, each: player}
counters:
  round: {}
