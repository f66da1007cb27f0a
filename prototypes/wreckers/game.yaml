format: 1
title: Wreckers
summary: Sail the ship home by night, while someone aboard steers it onto the rocks.
credit: The Lusory authors
players: 4-7
usual_players: 5
primer:
  - Sailors win when the ship reaches port. The secret Wreckers win if it sinks or is late.
  - Each night the helm picks a mate. Both put a card in the chest, the sea adds one, and the three come up shuffled.
  - Rocks may be a Wrecker's, or the sea's, or from a Sailor who held nothing better.
  - Keep a Lookout to cancel Rocks. Everyone is asked, so passing gives nothing away.
  - After damage, a majority may put one player in irons, and so keep them off the watch.
options:
  wreckers: {default: 2, min: 1, max: 2, by_players: {4-5: 1}, help: Wreckers aboard.}
  voyage: {default: 28, min: 5, max: 60, help: Miles to port.}
  hull: {default: 11, min: 1, max: 30, by_players: {4: 14, 5: 13}, help: Damage that sinks the ship.}
  nights: {default: 10, min: 1, max: 20, help: Nights in which to reach port.}
zones:
  box: {kind: row, holds: roles, label: unused roles}
  hat: {kind: pile, place: off}
  deck: {kind: pile, holds: cards}
  chest: {kind: pile}
  course: {kind: row}
  discards: {kind: stack}
  role: {kind: hand, each: player}
  hand: {kind: hand, each: player}
counters:
  miles: {start: voyage, label: miles to port}
  hull: {start: hull}
  nights: {start: nights, label: nights left}
  irons: {each: player, label: in irons}
