SET = ["Salt", "Wool", "Tea", "Saffron"]

def play():
    for player in players:
        table.town.deal(player.buyers, options.buyers_each)
    for _ in range(options.rounds):
        table.round += 1
        for player in players:
            turn(player)
            take_turn(player)
    sell_up()

def take_turn(player):
    table.deck.deal(table.market, 4 - len(table.market))
    affordable = [card for card in table.market if card.cost <= player.coins]
    choice = choose(player, "Buy a card, or go fishing.", affordable + ["fish"])
    if choice == "fish":
        go_fishing(player)
    else:
        buy(player, choice)

def go_fishing(player):
    player.coins += 2 + roll(3) + 2 * count(player.crew, "Boatman")
    if table.market:
        table.market[0].move_to(table.deck, at = "bottom")

def buy(player, card):
    player.coins -= card.cost
    card.move_to(player.crew if card.kind == "Crew" else player.hand)
    if card.name in EFFECTS:
        EFFECTS[card.name](player)

def smuggler(player):
    table.deck.deal(player.hand)

def gossip(player):
    rival = choose(player, "Whose buyers do you look at?", rivals(player))
    rival.buyers.show(to = player)

def tax_collector(player):
    rival = choose(player, "Who pays the tax?", rivals(player))
    tax = min(3, rival.coins)
    rival.coins -= tax
    player.coins += tax

# What a card does when it is bought. For a new one, add a row to goods.csv, a function above, and a line here.
EFFECTS = {
    "Smuggler": smuggler,
    "Gossip": gossip,
    "Pilot": take_turn,
    "Tax Collector": tax_collector,
}

def sell_up():
    turn(None)
    for player in players:
        player.hand.show()
        player.buyers.show()
    buyers = [buyer for player in players for buyer in player.buyers]
    for player in players:
        score(player, "Cards", sum([card.points for card in player.hand + player.crew]))
        score(player, "Sets", options.set_bonus * min([count(player.hand, name) for name in SET]))
        score(player, "Buyers", sum([buyer.pays * count(player.hand, buyer.wants) for buyer in buyers]))
        score(player, "Coins", player.coins // 3)

def count(cards, name):
    return len([card for card in cards if card.name == name])

def rivals(player):
    return [other for other in players if other != player]
