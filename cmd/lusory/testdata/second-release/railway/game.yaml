# A map with routes, and the names that everything/rules.star lacks.
format: 1
title: Railway
players: 2-3
usual_players: 3
pieces: {trains: token}
zones:
  county: {kind: map, spaces: towns, routes: lines}
  deck: {kind: pile, holds: goods}
  discards: {kind: stack}
  journeys: {kind: hand, each: player, holds: tickets}
  shed: {kind: stack, each: player, holds: trains}
counters:
  licensed: {each: player, start: false}
  open: {start: true}
  traffic: {each: space}
