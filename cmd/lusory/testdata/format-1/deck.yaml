# Roman Politics, a deck for Dvorak. docs/vocabulary.md explains every phrase.
format: 1
name: Roman Politics
credit: Designed by Sandy, LouisB3 and Aerdor.
goal: Hold the highest title when The Emperor is Dead resolves.
counter: victory

titles:
  - name: Rome's Greatest General
    picture: laurel
    text: The highest title. Its holder wins when the Emperor dies.
    plain: true

  - name: The Emperor's Heir
    picture: crown
    text: "While a higher title is held, Action: destroy a Thing of yours to destroy any Thing."
    effects:
      - when: action
        if: a higher title is held
        cost: destroy 1 of your Things
        target: any Thing
        do: destroy the target

  - name: The Senate's Choice
    picture: scales
    text: While a higher title is held, you may destroy a Person of yours at any time to negate any play.
    effects:
      - when: any time
        if: a higher title is held
        cost: destroy 1 of your Persons
        target: any play
        do: negate the target

  - name: The People's Choice
    picture: banner
    text: While a higher title is held, you may play a Riot for free at any time, to destroy a Thing.
    effects:
      - when: any time
        if: a higher title is held
        do: play Riot from hand

cards:
  - name: The Emperor is Dead, Long Live the Emperor
    type: Action
    copies: 3
    picture: skull
    text: The game ends, and the highest title wins. When you draw this, play it at once or swap it for a new card.
    effects:
      - when: drawn
        do: the highest title wins

  - name: The Emperor's Favour
    type: Thing
    copies: 16
    picture: cup
    text: "Action: spend this to destroy any Thing. Five of them buy an adoption."
    effects:
      - when: action
        cost: destroy this
        target: any Thing
        do: destroy the target

  - name: Declaration of Adoption
    type: Action
    copies: 3
    picture: crown
    text: Spend five of your Emperor's Favours to become the Emperor's Heir.
    effects:
      - cost: destroy 5 of your The Emperor's Favours
        do: claim The Emperor's Heir

  - name: Corrupt Senator
    type: Thing - Person
    copies: 10
    picture: scroll
    text: Spend this at any time to negate any play. Three of them sway the Senate.
    effects:
      - when: any time
        cost: destroy this
        target: any play
        do: negate the target

  - name: Declaration of Favour
    type: Action
    copies: 2
    picture: scales
    text: Spend three of your Corrupt Senators to become the Senate's Choice.
    effects:
      - cost: destroy 3 of your Corrupt Senators
        do: claim The Senate's Choice

  - name: Public Works
    type: Thing
    copies: 8
    picture: column
    text: Counts toward a Public Demonstration. Spend this at any time to play a Riot for free.
    effects:
      - when: any time
        cost: destroy this
        do: play Riot from hand

  - name: Bread and Circuses
    type: Thing
    copies: 8
    picture: bread
    text: Counts toward a Public Demonstration. Spend this at any time to play a Riot for free.
    effects:
      - when: any time
        cost: destroy this
        do: play Riot from hand

  - name: Riot
    type: Action
    copies: 5
    picture: fire
    text: Destroy a Thing. Paid for with Public Works or Bread and Circuses in a rival's turn, it may negate an Action instead.
    effects:
      - target: any Thing
        do: destroy the target
      - when: played through Public Works or Bread and Circuses
        if: it is an opponent's turn
        target: any Action
        do: negate the target

  - name: Public Demonstration
    type: Action
    copies: 3
    picture: banner
    text: Become the People's Choice. Needs a Public Works, a Bread and Circuses, and one more of either.
    effects:
      - if:
          - you control 3 Public Works or Bread and Circuses
          - you control 1 Public Works
          - you control 1 Bread and Circuses
        do: claim The People's Choice

  - &army
    name: Army of Britannia
    type: Thing - Army
    picture: helmet
    text: Two Armies can go on a Campaign.
    plain: true
  - {<<: *army, name: Army of Dacia}
  - {<<: *army, name: Army of Gaul}
  - {<<: *army, name: Army of Germania}
  - {<<: *army, name: Army of Iberia}
  - {<<: *army, name: Army of Persia}
  - {<<: *army, name: Army of Italy}
  - {<<: *army, name: Army of Egypt}
  - {<<: *army, name: Army of Africa}
  - {<<: *army, name: Army of Macedonia}
  - {<<: *army, name: Army of Asia}
  - {<<: *army, name: Army of Thrace}

  - &campaign
    name: Campaign in Africa
    type: Thing - Campaign
    picture: horse
    text: Needs two free Armies of yours. If it loses one, assign another or destroy it.
    lasting: needs 2 Armies
  - {<<: *campaign, name: Campaign in the Northern Forests}
  - {<<: *campaign, name: Campaign in Persia}
  - {<<: *campaign, name: Campaign in Britannia}
  - {<<: *campaign, name: Campaign in Armenia}
  - {<<: *campaign, name: Campaign in the East}

  - name: Victory
    type: Action
    copies: 11
    picture: swords
    text: One of your Campaigns gains a victory.
    effects:
      - target: your Campaign
        do: add 1 counter to the target

  - name: Defeat
    type: Action
    copies: 6
    picture: shield
    text: A rival's Campaign loses a victory.
    effects:
      - target: an opponent's Campaign
        do: remove 1 counter from the target

  - name: Triumph
    type: Action
    copies: 3
    picture: laurel
    text: Become Rome's Greatest General. Needs two Campaigns with two victories each.
    effects:
      - if: you control 2 Campaigns with 2 counters
        do: claim Rome's Greatest General

  - name: Bribe
    type: Action
    copies: 2
    picture: coins
    text: Share a Person's abilities for as long as that Person stays in play.
    effects:
      - target: any Person
        do: share the abilities of the target

  - name: Poisoner
    type: Thing - Person
    picture: poison
    text: "Action: pay one card from your hand to poison a Person."
    effects:
      - when: action
        cost: discard 1 card
        target: any Person
        do: destroy the target by poison

  - name: Blackmail
    type: Action
    picture: scroll
    text: Destroy a Person, unless its controller pays three cards from hand.
    effects:
      - target: any Person
        do:
          - the target may discard 3 cards to stop this
          - destroy the target

  - name: Ambitious Mother
    type: Thing - Person
    picture: person
    text: You have one more play in each of your turns, for a Thing or an Action.
    lasting: 1 extra play each turn

  - name: Boating 'Accident'
    type: Action
    picture: ship
    text: Destroy a Person. The lake was calm that day.
    effects:
      - target: any Person
        do: destroy the target

  - name: Bodyguard
    type: Thing - Person
    picture: shield
    text: Spend this to save another Person from being destroyed.
    lasting: destroy this to save any Person

  - name: A Diet of Figs
    type: Thing
    picture: fruit
    text: Spend this to save a Person from poison.
    lasting: destroy this to save any Person from poison

  - name: Seduction
    type: Action
    picture: flower
    text: A rival shows you their whole hand.
    effects:
      - target: an opponent
        do: look at the target's hand

  - name: '"If it Worked Once..."'
    type: Action
    copies: 2
    picture: book
    text: Add any card in the discard pile to your hand.
    effects:
      - do: take 1 card from the discard pile

  - name: Lies and Rumours
    type: Action
    picture: mask
    text: A Thing goes back to the hand of whoever controls it.
    effects:
      - target: any Thing
        do: return the target

  - name: Exile
    type: Action
    picture: anchor
    text: Destroy a Person. No ship sails back.
    effects:
      - target: any Person
        do: destroy the target

  - name: Barbarians at the Gates
    type: Action
    picture: tower
    text: Everyone puts all the Armies in their hand into play.
    effects:
      - do: each player must play all Armies from hand

  - name: Military Appointment
    type: Action
    picture: helmet
    text: Every Army in play becomes yours.
    effects:
      - do: take control of all Armies

  - name: Champion Gladiator
    type: Thing - Person
    picture: swords
    text: Everyone's Bread and Circuses count as yours too.
    lasting: share control of all Bread and Circuses

  - name: Master Architect
    type: Thing - Person
    picture: hammer
    text: Everyone's Public Works count as yours too.
    lasting: share control of all Public Works

  - name: Spy Network
    type: Thing
    picture: eye
    text: "Action: see three cards of a rival's hand, picked at random."
    effects:
      - when: action
        target: an opponent
        do: look at 3 cards of the target's hand

  - name: Debts
    type: Action
    picture: coins
    text: A rival pays three cards from their hand.
    effects:
      - target: an opponent
        do: the target must discard 3 cards

  - name: Veni, Vidi, Vici
    type: Action
    picture: swords
    text: One of your Campaigns gains two victories.
    effects:
      - target: your Campaign
        do: add 2 counters to the target

  - name: '"Been in the Wars, Have We?"'
    type: Action
    picture: shield
    text: A Person goes back to the hand of whoever controls it.
    effects:
      - target: any Person
        do: return the target

  - name: '"What Have the Romans Ever Done For Us?"'
    type: Action
    picture: column
    text: Everyone without Public Works discards one card.
    effects:
      - do: each player without Public Works must discard 1 card

  - name: Raise the Ransom
    type: Action
    picture: coins
    text: Give up your whole hand, of two other cards or more, to become the People's Choice.
    effects:
      - if: you hold 2 other cards
        do:
          - discard your hand
          - claim The People's Choice

  - name: Saturnalia
    type: Action
    picture: mask
    text: Every hand moves on to the next seat.
    effects:
      - do: pass all hands to the left

  - name: Orgy
    type: Action
    copies: 2
    picture: cup
    text: You draw two more cards.
    effects:
      - do: draw 2 cards

  - name: '"Romani Ite Domum"'
    type: Action
    picture: scroll
    text: Starting with you, everyone takes one of their Things back into hand.
    effects:
      - do: each player must return 1 of their Things

  - name: Ambush in the Forests
    type: Action
    picture: dagger
    text: A rival's Campaign loses as many as two victories.
    effects:
      - target: an opponent's Campaign
        do: remove up to 2 counters from the target

  - name: Queen from the East
    type: Thing - Person
    picture: crown
    text: She joins a rival of your choice. Her controller keeps four cards at most after every player's turn.
    lasting: discard down to 4 cards after every turn
    effects:
      - target: an opponent
        do: give this to the target

  - name: A Visit to the Oracle
    type: Action
    copies: 2
    picture: lantern
    text: You draw three more cards, and then give up any two.
    effects:
      - do:
          - draw 3 cards
          - discard 2 cards

  - name: Night of the Long Knives
    type: Action
    picture: dagger
    text: Destroy every Person, yours too.
    effects:
      - do: destroy all Persons

  - name: Paranoia
    type: Thing
    picture: eye
    text: "Action, for any player: pay two cards from hand to take an Army that is on no Campaign."
    effects:
      - when: anyone's action
        cost: discard 2 cards
        target: an opponent's free Army
        do: take control of the target

  - name: Stripped of Rank
    type: Action
    picture: storm
    text: Destroy all the Armies of one rival.
    effects:
      - target: an opponent
        do: destroy all the target's Armies

  - name: A Touch of Hemlock
    type: Action
    copies: 2
    picture: poison
    text: Poison a Person.
    effects:
      - target: any Person
        do: destroy the target by poison

  - name: No, I'm Spartacus
    type: Action
    copies: 2
    picture: person
    text: Name a Thing in play. Add a copy of it to your hand, from the discard pile or else the draw pile.
    effects:
      - target: any Thing
        do: fetch a copy of the target

  - name: Pontifex Maximus
    type: Thing - Person
    picture: lantern
    text: Your turn starts with two new cards instead of one, and then one discard.
    effects:
      - when: your draw
        do:
          - draw 2 cards
          - discard 1 card

  - name: Quaestor of the Sacred Palace
    type: Thing - Person
    picture: book
    text: You have no hand limit.
    lasting: no hand limit

  - name: Praetor
    type: Thing - Person
    picture: scales
    text: "Action: take one more card from the draw pile."
    effects:
      - when: action
        do: draw 1 card

  - name: Consul
    type: Thing - Person
    picture: laurel
    text: No rival can claim a title that you hold.
    lasting: your titles cannot be taken

  - name: Master of Soldiers
    type: Thing - Person
    picture: helmet
    text: Nobody can destroy, take or return your Armies.
    lasting: your Armies cannot leave
