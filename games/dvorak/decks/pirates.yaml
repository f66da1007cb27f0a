# A deck with numbers, triggers, dice and standing rules. docs/vocabulary.md explains every phrase.
format: 1
name: Pirates
credit: A house deck, written by a language model.
goal: Start your turn with 10 Gold and a Doubloon Chest.

cards:
  - name: Doubloon Chest
    type: Thing - Treasure
    copies: 6
    picture: coins
    text: Worth 2 Gold. If you have 10 Gold at the start of your turn, you win.
    lasting: worth 2 Gold
    effects:
      - when: your turn starts
        if: you have 10 Gold
        do: win the game

  - name: Cursed Idol
    type: Thing - Treasure
    copies: 2
    picture: mask
    text: Worth 4 Gold. At the start of your turn, discard a card at random.
    lasting: worth 4 Gold
    effects:
      - when: your turn starts
        do: discard 1 card at random

  - name: Sloop
    type: Thing - Ship
    copies: 4
    picture: ship
    text: "Strength 2. Action: Destroy an opponent's Ship with a lower Strength than this one."
    lasting: has 2 Strength
    effects:
      - when: action
        target: an opponent's Ship with Strength less than the Strength of this
        do: destroy the target

  - name: Galleon
    type: Thing - Ship
    copies: 2
    picture: ship
    text: Strength 4. To play this, discard two cards. Your Treasures cannot be stolen.
    lasting:
      - has 4 Strength
      - all your Treasures cannot be stolen
    effects:
      - cost: discard 2 cards

  - name: Extra Cannon
    type: Thing
    copies: 2
    picture: fire
    text: Play onto a Ship. That Ship has +2 Strength. If the Ship is destroyed, so is this.
    lasting: the attached Thing gets +2 Strength
    effects:
      - target: any Ship
        do: attach this to the target

  - name: Parrot
    type: Thing - Crew
    copies: 1
    picture: person
    text: "Action: Copy the effect of the top Action card of the discard pile."
    effects:
      - when: action
        do: copy the top Action of the discard pile

  - name: Lookout
    type: Thing - Crew
    copies: 2
    picture: eye
    text: "Action: Look at the top three cards of the draw pile and put them back in any order."
    effects:
      - when: action
        do: rearrange the top 3 cards of the draw pile

  - name: Quartermaster
    type: Thing - Crew
    copies: 2
    picture: book
    text: Your maximum hand size is increased by two.
    lasting: you may keep 2 more cards

  - name: Ship's Cook
    type: Thing - Crew
    copies: 2
    picture: bread
    text: Whenever you play another Crew, draw a card.
    effects:
      - when: whenever you play another Crew
        do: draw 1 card

  - name: Powder Keg
    type: Thing
    copies: 1
    picture: fire
    text: At the start of your turn put a counter on this. When it has three counters, destroy all Things you control.
    effects:
      - when: your turn starts
        do: add 1 counter to this
      - when: its conditions hold
        if: this has 3 counters
        do: destroy all your Things

  - name: Doldrums
    type: Thing
    copies: 1
    picture: anchor
    text: No player may play Ships. Destroy this at the start of your next turn.
    lasting: each player cannot play Ships
    effects:
      - when: your turn starts
        do: destroy this

  - name: Crow's Nest
    type: Thing
    copies: 1
    picture: tower
    text: Your opponents play with their hands revealed.
    lasting: each opponent must play with their hand revealed

  - name: Plunder
    type: Action
    copies: 4
    picture: swords
    text: Play only if you control a Ship. Gain control of an opponent's Treasure.
    effects:
      - if: you control 1 Ship
        target: an opponent's Treasure
        do: take control of the target

  - name: Walk the Plank
    type: Action
    copies: 3
    picture: dagger
    text: Destroy a Crew.
    effects:
      - target: any Crew
        do: destroy the target

  - name: Kraken
    type: Action
    copies: 1
    picture: storm
    text: Destroy all Ships.
    effects:
      - do: destroy all Ships

  - name: Grog
    type: Action
    copies: 2
    picture: cup
    text: Target opponent skips their next turn.
    effects:
      - target: an opponent
        do: the target must skip their next turn

  - name: Fair Winds
    type: Action
    copies: 2
    picture: banner
    text: Draw a card for each Ship you control.
    effects:
      - do: draw 1 card for each Ship you control

  - name: Pickpocket
    type: Action
    copies: 2
    picture: mask
    text: Take a random card from an opponent's hand.
    effects:
      - target: an opponent
        do: steal 1 card from the target

  - name: Liar's Dice
    type: Action
    copies: 2
    picture: scales
    text: Roll a die. On 4 or more, draw three cards. Otherwise discard a card.
    effects:
      - do:
          - roll a die
          - if the roll is at least 4 then draw 3 cards
          - otherwise discard 1 card

  - name: Parley
    type: Action
    copies: 2
    picture: shield
    text: Play in response to an Action. Cancel that Action.
    effects:
      - when: any time
        target: any Action
        do: negate the target

  - name: Mutiny
    type: Action
    copies: 1
    picture: swords
    text: The player with the most Crew must destroy one of their Ships.
    effects:
      - do: the player with the most Crew must destroy 1 of their Ships

  - name: Treasure Map
    type: Action
    copies: 2
    picture: scroll
    text: Search the draw pile for a Treasure, put it into your hand, then shuffle.
    effects:
      - do: search the draw pile for 1 Treasure

  - name: Fair Trade
    type: Action
    copies: 1
    picture: scales
    text: Exchange control of one of your Things and one of an opponent's Things.
    effects:
      - target: an opponent's Thing
        do: exchange 1 of your Things for the target

  - name: Turn of the Tide
    type: Action
    copies: 1
    picture: storm
    text: Reverse the direction of play.
    effects:
      - do: reverse the direction of play

  - name: The Black Spot
    type: Action
    copies: 1
    picture: skull
    text: Name a card. Target opponent reveals their hand and discards every card with that name.
    effects:
      - target: an opponent
        do:
          - name a card
          - the target must reveal their hand
          - the target must discard all copies of the named card
