title: Lookout
players: 2-5
zones:
  deck: { kind: pile, holds: flags }
  mast: { kind: row, each: player }
