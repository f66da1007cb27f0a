format: 1
title: "Eminent Domain: the Dice Game, as a script"
summary: Lead a role with your dice, follow or dissent, and build an empire of planets. Every rule is open to change.
credit: By Seth Jaffee.
players: 2-4
usual_players: 3
primer:
  - The most Influence wins. It comes from face-up planets, traded resources and technology.
  - On your turn, lead a role. Your dice, planets and technology give its icons, and leading adds 1 (2 for Survey).
  - On every other turn, follow that role with your own icons, or dissent and re-roll the dice that show one symbol.
  - Survey a planet for 2 to 6 icons, by its place in the display. Turn it face up by Colonize or Warfare, then Produce and Trade.
  - Fighters and resources come from one supply. The game ends when it is empty, so empty it while you are ahead.
options:
  supply: {default: 36, min: 1, max: 500, help: "Tokens in the supply, which is the game's timer."}
  fighters_from_supply: {default: true, help: "Fighters come from the supply and go back to it. Off, they never touch the timer."}
  end: {choices: [at-once, finish-round], help: "Whether the game stops the moment its end is triggered, or once all have had as many turns."}
  failsafe: {choices: [none, tracks-topped, planets-gone], help: "A second trigger for the end: someone at the top of each track, or no planet left to survey."}
  tech_buys: {choices: [one, many], help: "Spaces that one Research may buy: one, or as many as its icons pay for."}
  tech_needs_planets: {default: true, help: A space of a track needs face-up planets of its type.}
  first_tech: {choices: [reroll, dissent, set-die], help: "What a technology gives for Re-roll +1: that, or at the end of your turn a dissent, or a die set to any face."}
  lead_bonus: {choices: [lead, participate], help: "Whether Trade pays +1 and Produce pays +1 are for a leader only, or for a follower too."}
  max_rounds: {default: 100, min: 1, max: 150, help: Rounds after which the game stops as unfinished.}
  start_player: {choices: [random, first-seat], help: Who leads first.}
  dice_each: {default: 6, min: 2, max: 9, help: Dice that each player starts with.}
  leader_icons: {default: 1, min: 1, max: 12, help: Icons that the leader adds to any role but Survey.}
  survey_leader_icons: {default: 2, min: 1, max: 5, help: Icons that the leader adds to Survey.}
  survey_costs: {default: [2, 3, 4, 5, 6], min: 1, max: 12, help: "The price of each place in the display, which has as many places as prices."}
variants:
  before-1.3:
    help: "The three rules that version 1.3 dropped: a dissent to end your turn, many tech buys, and Influence for following."
    set: {first_tech: dissent, tech_buys: many, lead_bonus: participate}
  golden-age:
    help: Strong leaders who need no planets to research, for trying out the top technologies.
    set: {leader_icons: 12, tech_needs_planets: false, tech_buys: many, fighters_from_supply: false, supply: 60}
pieces:
  planets: tile
  start_planets: tile
  dice: die
  markers: pawn
zones:
  bag: {kind: pile, holds: planets}
  box: {kind: pile, holds: start_planets, place: off}
  display: {kind: row}
  technology:
    kind: map
    spaces: technology
    at: {
      Advanced 1: [0, 0], Advanced 2: [25, 0], Advanced 3: [50, 0], Advanced 4: [75, 0], Advanced 5: [100, 0],
      Fertile 1: [0, 33], Fertile 2: [25, 33], Fertile 3: [50, 33], Fertile 4: [75, 33], Fertile 5: [100, 33],
      Metallic 1: [0, 66], Metallic 2: [25, 66], Metallic 3: [50, 66], Metallic 4: [75, 66], Metallic 5: [100, 66],
      Diverse 1: [0, 99], Diverse 2: [25, 99], Diverse 3: [50, 99], Diverse 4: [75, 99], Diverse 5: [100, 99]}
  committee: {kind: stack, holds: dice, label: Oversight Committee}
  dice: {kind: row, each: player}
  used: {kind: row, each: player, label: used dice}
  surveyed: {kind: row, each: player, label: face-down planets}
  empire: {kind: row, each: player}
  markers: {kind: stack, each: player, holds: markers, place: off}
counters:
  supply: {start: supply}
  round: {}
  last_round: {}
  fighters: {each: player}
  resources: {each: player}
  # How far each marker has come.
  advanced: {each: player, label: Advanced level, place: off}
  fertile: {each: player, label: Fertile level, place: off}
  metallic: {each: player, label: Metallic level, place: off}
  diverse: {each: player, label: Diverse level, place: off}
  # The column Gives, of a planet or a technology, names one of the rest.
  survey: {each: player, label: Survey icons}
  warfare: {each: player, label: Warfare icons}
  colonize: {each: player, label: Colonize icons}
  produce: {each: player, label: Produce icons}
  trade: {each: player, label: Trade icons}
  research: {each: player, label: Research icons}
  rerolls: {each: player, label: Re-roll +1}
  closing_moves: {each: player, place: off}
  extra_die: {each: player}
  trade_pays: {each: player, label: Trade pays +1}
  produce_pays: {each: player, label: Produce pays +1}
  trades_fighters: {each: player, label: Trade fighters}
  wild_research: {each: player, label: Wild Research}
  twin_faces: {each: player, label: Colonize = Produce}
  dissents_twice: {each: player, label: Dissent twice}
  attack_discount: {each: player}
  extra_attack: {each: player}
  second_role: {each: player}
