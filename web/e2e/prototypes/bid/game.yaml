title: Bid
players: 2
