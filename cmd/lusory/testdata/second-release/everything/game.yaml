# Every key of game.yaml but the fonts.
format: 1
title: Everything
summary: Uses every declaration, and every name that a script has for the table.
credit: The Lusory authors
primer: [Trade, sail and roll., The highest score wins.]
players: 2-3
usual_players: 3
wins: highest
options:
  rounds: {default: 2, min: 1, max: 5, by_players: {3: 1}, help: Rounds in a game.}
  width: 3
  purse: {default: 4, min: 0, max: 20}
  wind: {default: true, help: Whether ships sail twice as far.}
  tide: {default: low, choices: [low, high]}
  prizes: {default: [2, 1], min: 0, max: 9}
variants:
  storm: {help: A high tide., set: {tide: high, prizes: [3, 1], wind: false}}
pieces: {ships: pawn, crates: tile, gems: token, dice: die}
zones:
  deck: {kind: pile, holds: [goods]}
  omens: {kind: pile, holds: events}
  bag: {kind: pile, holds: gems, place: off}
  market: {kind: row, label: The quay, place: top}
  discards: {kind: stack, place: right}
  yard: {kind: row, holds: crates, place: left}
  cargo: {kind: row, each: piece}
  hand: {kind: hand, each: player}
  cup: {kind: hand, each: player, holds: dice}
  stall: {kind: row, each: player}
  dock: {kind: stack, each: player, holds: ships}
  field: {kind: grid, columns: width, rows: 2, diagonals: true, colour: "#cfdca6"}
  reef: {kind: hexes, columns: 3, rows: 3, picture: sea.svg}
  lap: {kind: track, spaces: 6, loop: true, place: bottom}
  road: {kind: track, spaces: stops}
  coast: {kind: map, spaces: ports, place: middle, at: {Rome: [40, 25], Tyre: [90, 60], Gades: [5, 70]}}
counters:
  day: {}
  coins: {each: player, start: purse, icon: coin, label: silver coins}
  wear: {each: piece}
  fish: {each: space, place: off}
sheets:
  goods: {name: Ware, copies: Stock, text: Rule, type: Sort, art: Drawing}
  events: {header: false, encoding: windows-1251, name: A, copies: B}
  ports: {verbatim: true}
  yard.xlsx: {tabs: [Crates]}
looks:
  all: {size: bridge, back_colour: teal}
  goods:
    layout: classic
    title: Ware
    type: Sort
    art: Drawing
    left: Cost
    right: Victory Points
    badges: [Weight]
    text: Rule
    flavour: Saying
    footer: Code
    hide: [Draft]
    colour: Sort
    colours: {food: gold, cloth: "#68428f"}
    fit: contain
    back: sea.svg
  events: {layout: text, size: poker landscape}
  crates: {layout: art, size: 50x50}
  gems: {layout: token, size: round 25}
