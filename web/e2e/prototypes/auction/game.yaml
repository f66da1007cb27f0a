title: Auction
players: 6
zones:
  deck: { kind: pile, holds: lots }
  market: row
  discard: stack
  bank: { kind: row, each: player }
  hand: { kind: hand, each: player }
counters:
  coins: { each: player, start: 14 }
  bid: { each: player }
