# The phrases that neither Pirates nor Kitchen uses, for the tests.
name: Fair
cards:
  - {name: Stall, type: Thing - Booth, copies: 14, lasting: worth 1 Ticket}
  - {name: Prize, type: Action, copies: 2, effects: {cost: pay 6 Tickets, do: win the game}}
  - {name: Closing Time, type: Action, effects: {when: drawn, do: the player with the most Tickets must win the game}}
  - {name: Big Top, type: Thing, lasting: [worth 1 Ticket for each Booth you control, this cannot be targeted]}
  - {name: Fence, type: Thing, lasting: [all your Booths cannot be destroyed, each opponent may keep 1 fewer card]}
  - {name: Queue, type: Thing, lasting: [each opponent cannot win, you cannot draw], effects: {when: whenever an opponent ends a turn, do: destroy this}}
  - {name: Barker, type: Thing, copies: 2, effects: {when: whenever you discard a card, do: gain 1 Ticket}}
  - {name: Juggler, type: Thing, effects: {when: whenever an opponent draws a card, if: this is unused this turn, do: [flip a coin, if it is heads then draw 1 card]}}
  - {name: Sweeper, type: Thing, effects: {when: whenever any player loses a Booth, do: that player must lose 1 Ticket}}
  - {name: Balloon, type: Thing, copies: 2, effects: {when: this is destroyed, target: any Thing, do: return the target}}
  - {name: Toll, type: Thing, effects: {when: whenever any player starts a turn, do: [that player may discard 1 card, if so that player must gain 2 Tickets]}}
  - {name: Rust, type: Thing, copies: 2, lasting: the attached Thing gets -1 Ticket, effects: [{target: any Thing, do: attach this to the target}, {when: action, do: return the attached Thing}]}
  - {name: Fortune, type: Action, copies: 3, effects: {do: look at the top 2 cards of the draw pile}}
  - {name: Lucky Dip, type: Action, copies: 3, effects: {do: take 1 of the top 3 cards of the draw pile}}
  - {name: Shell Game, type: Action, copies: 3, effects: [{do: rearrange the top 4 cards of the draw pile}, {do: shuffle the draw pile}]}
  - {name: Rummage, type: Action, copies: 2, effects: {do: search the draw pile for 2 Actions}}
  - {name: Litter, type: Action, copies: 2, effects: {do: [discard the top 2 cards of the draw pile, take 1 Booth from the discard pile]}}
  - {name: Gift, type: Action, copies: 2, effects: {target: any player, do: [give 1 card to the target, steal 2 Tickets from the target]}}
  - {name: Encore, type: Action, effects: {do: [take 1 extra turn, end the turn]}}
  - {name: Mime, type: Action, copies: 2, effects: {do: [gain 1 extra Action play, copy the top Action of the discard pile]}}
  - {name: Hammer, type: Action, effects: {do: [roll 2 dice, gain 1 Ticket for each point rolled]}}
  - {name: Storm, type: Action, effects: {do: destroy any 2 Things with Tickets at least 1}}
  - {name: Alms, type: Action, effects: {if: not you have the most Booths, do: the player with the fewest cards in hand must draw 1 card for each opponent plus Booth in play}}
  - {name: Carousel, type: Action, effects: {target: an opponent, do: [take control of 1 of the target's Things, the previous player must skip 2 turns]}}
