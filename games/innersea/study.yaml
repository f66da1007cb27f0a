format: 1
title: What wins a Competition, and is the campaign fair?
confirm: true
steps:
  - question: What is a talent or a spare card worth in a Competition, against a disk?
    do: compare
    variant: troy
    # An even fight of four disks a side, with nothing else.
    set: &even
      temple: none
      troy_white: 0
      troy_talents: 0
      troy_cards.chariots: 0
      troy_cards.armored-infantry: 0
      troy_cards.ramming-speed: 0
      mycenae_disks: 4
      mycenae_white: 0
      mycenae_talents: 0
      mycenae_cards.war-machines: 0
      mycenae_cards.unreliable-mercenaries: 0
    against:
      - {troy_disks: 5, label: One more disk}
      - {troy_talents: 1, label: A talent}
      - {troy_cards.spare: 1, label: A spare card}
      - {troy_cards.war-machines: 1, label: War Machines}
    measures: [won_as.troy, disks_left.troy]
    games: 100
    confirm_games: 20

  - question: How many disks do talents make up for?
    do: sweep
    variant: troy
    set: *even
    vary: [troy_talents=0..3, mycenae_disks=4..7]
    measures: [won_as.troy, won_as.mycenae]
    games: 50
    confirm_games: 20

  - question: Could Troy have won the example?
    do: sweep
    variant: troy
    vary: [troy_disks=3..8]
    measures: [won_as.troy, won_as.mycenae, city_stands]
    games: 100
    confirm_games: 20

  - question: Is an attack that cannot win worth the city that it costs?
    do: worth
    players: 2
    tags: [raid, attack]
    games: 600
    confirm_bot: search:40
    confirm_games: 60

  - question: Are the civilizations balanced with four players?
    do: report
    players: 4
    measures: [faction.*, attacks_won]
    games: 600
    confirm_bot: search:40
    confirm_games: 40

  - question: Are the civilizations balanced with six players?
    do: report
    players: 6
    measures: [faction.*]
    games: 600
    confirm_bot: search:40
    confirm_games: 18
