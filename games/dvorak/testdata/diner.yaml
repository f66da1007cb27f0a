# 22 of 25 model-written cards. Secret Recipe, Hostile Takeover and Taste Test needed phrases that came after them.
# The vocabulary cannot express these three exactly:
#   Potluck: Each player passes a card from their hand to the player on their left.
#   Fire Blanket: If one of your Things would be destroyed, destroy this instead.
#   Happy Hour: Each player with fewer cards in hand than you draws a card. Gain 1 point for each card drawn this way.
name: Diner
cards:
  - name: Head Chef
    type: Thing - Staff
    copies: 2
    text: "At the start of your turn, draw an extra card."
    effects: {when: your turn starts, do: draw 1 card}
  - name: Health Inspector
    type: Action
    copies: 2
    text: "Destroy all Kitchen Things controlled by one opponent."
    effects: {target: an opponent, do: destroy all the target's Kitchen}
  - name: Food Critic
    type: Thing
    copies: 2
    text: "Whenever an opponent plays an Action, you may draw a card."
    effects: {when: whenever an opponent plays an Action, do: you may draw 1 card}
  - name: Michelin Star
    type: Thing
    copies: 9
    text: "If you control three Michelin Stars at the start of your turn, you win."
    effects: {when: your turn starts, if: you control 3 Michelin Stars, do: win the game}
  - name: Grease Fire
    type: Action
    copies: 2
    text: "Roll a die. On a 1 to 3, destroy one of your Things; on a 4 to 6, destroy an opponent's Thing."
    effects: {do: [roll a die, if the roll is at most 3 then destroy 1 of your Things, otherwise destroy 1 opposing Thing]}
  - name: Walk-in Freezer
    type: Thing - Kitchen
    copies: 2
    text: "Your maximum hand size is increased by two."
    lasting: you may keep 2 more cards
  - name: Leftovers
    type: Action
    copies: 2
    text: "Put a card from the discard pile into your hand."
    effects: {do: take 1 card from the discard pile}
  - name: Dine and Dash
    type: Action
    copies: 2
    text: "Take a random card from an opponent's hand, then skip your next turn."
    effects: {target: an opponent, do: [steal 1 card from the target, skip your next turn]}
  - name: Bouncer
    type: Thing - Staff
    copies: 2
    text: "Your other Things cannot be stolen."
    lasting: all your other Things cannot be stolen
  - name: Rush Hour
    type: Action
    copies: 2
    text: "You may play two more Things this turn."
    effects: {do: gain 2 extra Thing plays}
  - name: Secret Recipe
    type: Action
    copies: 2
    text: "Search the draw pile for a Thing, reveal it and put it into your hand. Shuffle the draw pile."
    effects: {do: search the draw pile for 1 Thing in the open}
  - name: Rats
    type: Thing
    copies: 2
    text: "Play into an opponent's control. At the end of your turn, discard a card."
    effects: [{target: an opponent, do: give this to the target}, {when: your turn ends, do: discard 1 card}]
  - name: Tip Jar
    type: Thing
    copies: 2
    text: "At the end of your turn, put a coin on this card. Action: Destroy this and draw a card for each coin on it."
    effects: [{when: your turn ends, do: add 1 counter to this}, {when: action, do: [draw 1 card for each counter on this, destroy this]}]
  - name: Send It Back
    type: Action
    copies: 2
    text: "Return a Thing to its controller's hand."
    effects: {target: any Thing, do: return the target}
  - name: Hostile Takeover
    type: Action
    copies: 2
    text: "Gain control of a Thing belonging to the player with the most Things."
    effects: {target: an opponent's Thing of the player with the most Things, do: take control of the target}
  - name: Closing Time
    type: Action
    copies: 2
    text: "Every player discards their hand and draws three cards."
    effects: {do: [each player must discard their hand, each player must draw 3 cards]}
  - name: No Reservations
    type: Action
    copies: 2
    text: "Play in response to an Action. That Action has no effect."
    effects: {when: any time, target: any Action, do: negate the target}
  - name: Taste Test
    type: Action
    copies: 2
    text: "Look at an opponent's hand and choose a card. They discard it."
    effects: {target: an opponent, do: discard 1 card of the target's hand}
  - name: Chef's Hat
    type: Thing
    copies: 2
    text: "Attach to a Staff Thing. It cannot be destroyed."
    lasting: the attached Thing cannot be destroyed
    effects: {target: any Staff, do: attach this to the target}
  - name: Sous Chef
    type: Thing - Staff
    copies: 2
    text: "Action: Discard two cards to destroy a Thing."
    effects: {when: action, cost: discard 2 cards, target: any Thing, do: destroy the target}
  - name: Food Poisoning
    type: Thing
    copies: 2
    text: "When this is destroyed, each opponent loses 2 points."
    effects: {when: this is destroyed, do: each opponent must lose 2 Points}
  - name: Swap Shifts
    type: Action
    copies: 2
    text: "Swap hands with another player."
    effects: {target: an opponent, do: exchange hands with the target}
  # One more, since a stat that is lost must be given somewhere.
  - {name: Regular, type: Thing, text: Worth 1 point., lasting: worth 1 Point}
