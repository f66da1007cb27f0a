# A small deck to copy and change. docs/vocabulary.md explains every phrase, and
#   lusory deck check FILE
# finds the mistakes in yours.
format: 1
name: Lighthouse
credit: A house deck.
goal: Build a Lighthouse on three Stones, and start your turn with four barrels of oil in it.
counter: oil

cards:
  - name: Stone
    type: Thing
    copies: 14
    picture: column
    text: Three Stones carry a Lighthouse.
    plain: true

  - name: Lighthouse
    type: Thing
    copies: 6
    picture: tower
    text: Needs three free Stones of yours. If it has four oil when your turn starts, you win.
    lasting: needs 3 Stones
    effects:
      - when: your turn starts
        if: this has 4 counters
        do: win the game

  - name: Barrel of Oil
    type: Action
    copies: 10
    picture: lantern
    text: Your Lighthouse gains two oil.
    effects:
      - target: your Lighthouse
        do: add 2 counters to the target

  - name: Keeper
    type: Thing - Crew
    copies: 3
    picture: person
    text: When your turn ends, each Lighthouse of yours gains one oil.
    effects:
      - when: your turn ends
        do: add 1 counter to all your Lighthouses

  - name: Mason
    type: Thing - Crew
    copies: 2
    picture: hammer
    text: Nobody can destroy or take your Stones.
    lasting: your Stones cannot leave

  - name: Pilot
    type: Thing - Crew
    copies: 2
    picture: anchor
    text: "Action: draw a card."
    effects:
      - when: action
        do: draw 1 card

  - name: Sea Wall
    type: Thing
    copies: 2
    picture: shield
    text: Spend this to save a Stone or a Lighthouse from a storm.
    lasting: destroy this to save any Stone or Lighthouse from storm

  - name: Gale
    type: Action
    copies: 4
    picture: storm
    text: A storm destroys a Stone.
    effects:
      - target: any Stone
        do: destroy the target by storm

  - name: Long Night
    type: Action
    copies: 2
    picture: eye
    text: Every rival Lighthouse burns two oil.
    effects:
      - do: remove 2 counters from all opposing Lighthouses

  - name: Press Gang
    type: Action
    copies: 2
    picture: swords
    text: Pay one card from your hand to take a rival's Crew.
    effects:
      - cost: discard 1 card
        target: an opponent's Crew
        do: take control of the target

  - name: Smugglers
    type: Action
    copies: 2
    picture: mask
    text: Steal a card from a rival's hand, at random.
    effects:
      - target: an opponent
        do: steal 1 card from the target

  - name: Supply Boat
    type: Action
    copies: 3
    picture: ship
    text: Draw a card, and make one more play this turn.
    effects:
      - do:
          - draw 1 card
          - gain 1 extra play

  - name: Salvage
    type: Action
    copies: 2
    picture: coins
    text: Add any card in the discard pile to your hand.
    effects:
      - do: take 1 card from the discard pile

  - name: Fog
    type: Action
    copies: 2
    picture: storm
    text: Play this at any time to negate an Action.
    effects:
      - when: any time
        target: any Action
        do: negate the target
