# Model-written cards. Two more of the same set, which the vocabulary cannot express, are left out.
# Send It Back is not exact either: a Thing has a controller, and no owner.
name: Kitchen

cards:
  - name: Sous Chef
    type: Thing
    copies: 2
    text: At the start of your turn, draw an extra card.
    effects:
      - when: your turn starts
        do: draw 1 card

  - name: Walk-in Fridge
    type: Thing
    copies: 1
    text: Your hand limit is 8.
    lasting: you may keep 8 cards

  - name: Signature Dish
    type: Thing - Dish
    copies: 2
    text: Dish. Worth 3 stars.
    lasting: worth 3 stars

  - name: Soup of the Day
    type: Thing - Dish
    copies: 3
    text: Dish. Worth 2 stars. At the end of your turn, if you control no other Dish, destroy this.
    lasting: worth 2 stars
    effects:
      - when: your turn ends
        if: you control no other Dish
        do: destroy this

  - name: Michelin Inspector
    type: Action
    copies: 2
    text: If you have 10 or more stars, you win.
    effects:
      - do: if you have 10 stars then win the game

  - name: Food Poisoning
    type: Action
    copies: 2
    text: Target player discards two cards at random.
    effects:
      - target: any player
        do: the target must discard 2 cards at random

  - name: Grease Fire
    type: Action
    copies: 1
    text: Destroy all Dishes.
    effects:
      - do: destroy all Dishes

  - name: Poach the Staff
    type: Action
    copies: 2
    text: Take control of a Thing an opponent controls.
    effects:
      - target: an opponent's Thing
        do: take control of the target

  - name: Leftovers
    type: Action
    copies: 2
    text: Return a card from the discard pile to your hand.
    effects:
      - do: take 1 card from the discard pile

  - name: Dinner Rush
    type: Action
    copies: 2
    text: You may play two more Things this turn.
    effects:
      - do: gain 2 extra Thing plays

  - name: Health Inspection
    type: Action
    copies: 1
    text: Each player reveals their hand and discards all Actions.
    effects:
      - do:
          - each player must reveal their hand
          - each player must discard all Actions

  - name: Bad Review
    type: Thing
    copies: 2
    text: Play in front of an opponent. Worth -2 stars.
    lasting: worth -2 stars
    effects:
      - target: an opponent
        do: give this to the target

  - name: Tasting Menu
    type: Action
    copies: 2
    text: Draw a card for each Dish you control.
    effects:
      - do: draw 1 card for each Dish you control

  - name: Send It Back
    type: Action
    copies: 2
    text: Return a Thing to its owner's hand.
    effects:
      - target: any Thing
        do: return the target

  - name: Secret Recipe
    type: Action
    copies: 1
    text: Search the draw pile for a Dish, put it in your hand, then shuffle.
    effects:
      - do: search the draw pile for a Dish

  - name: Slow Cooker
    type: Thing
    copies: 1
    text: At the start of your turn put a counter on this. When it has three counters, destroy it and draw four cards.
    effects:
      - when: your turn starts
        do: add 1 counter to this
      - when: its conditions hold
        if: this has 3 counters
        do:
          - destroy this
          - draw 4 cards

  - name: Kitchen Closed
    type: Action
    copies: 2
    text: The next player skips their turn.
    effects:
      - do: the next player must skip their next turn

  - name: Angry Chef
    type: Thing
    copies: 1
    text: Whenever an opponent plays an Action, they discard a card.
    effects:
      - when: whenever an opponent plays an Action
        do: that player must discard 1 card

  - name: Swap Shifts
    type: Action
    copies: 1
    text: Swap hands with another player.
    effects:
      - target: an opponent
        do: exchange hands with the target

  - name: Garnish
    type: Thing
    copies: 2
    text: Each of your Dishes is worth 1 more star.
    lasting: all your Dishes get +1 star

  - name: Mise en Place
    type: Action
    copies: 2
    text: Draw three cards, then put two cards from your hand on top of the draw pile.
    effects:
      - do:
          - draw 3 cards
          - put 2 cards on top of the draw pile

  - name: Tip Jar
    type: Thing
    copies: 1
    text: Once per turn, you may discard a card to draw a card.
    effects:
      - when: any time
        if: this is unused this turn
        cost: discard 1 card
        do: draw 1 card

  - name: Yes, Chef!
    type: Action
    copies: 2
    text: "Play when an opponent plays an Action: cancel it."
    effects:
      - when: any time
        target: an opponent's Action
        do: negate the target
