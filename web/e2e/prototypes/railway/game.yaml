# A map with routes, and a hand that grows, for the tests of the table.
format: 1
title: Railway
players: 2-4
pieces: { trains: token }
zones:
  county: { kind: map, spaces: towns, routes: routes }
  deck: { kind: pile, holds: goods }
  hand: { kind: hand, each: player }
  shed: { kind: stack, each: player, holds: trains }
