def play():
    first = players[0]
    for price in options.building_prices:
        table.round += 1
        table.price = price
        table.castle_deck.deal(table.battlefields, options.battlefields - len(table.battlefields))
        table.noble_deck.deal(table.nobles, len(players))
        table.building_deck.deal(table.plans, 2)
        order = [players[(first.seat + i) % len(players)] for i in range(len(players))]
        for player in reversed(order):
            hire_mercenaries(player)
        while all([loyal_dice(player) for player in players]):
            for player in order:
                take_turn(player)
        end_round()
        first = first.next
    for player in players:
        score_household(player)
        score(player, "Coins", player.coins // options.coins_a_point)

def owns(player, building):
    return building in [card.name for card in player.buildings]

def loyal_dice(player):
    return [die for die in player.dice if die.name != "Traitor"]

def hire_mercenaries(player):
    turn(player)
    free = 1 if owns(player, "Inn") else 0
    prices = [max(0, n - free) * options.mercenary_price for n in range(min(2, len(table.camp)) + 1)]
    moves = [("hire", n) for n in range(len(prices)) if prices[n] <= player.coins]
    if len(moves) > 1:
        _, n = choose(player, "How many Mercenaries do you hire for this round?", moves)
        player.coins -= prices[n]
        for die in table.camp.deal(player.dice, n):
            die.owner = player

# ---- A turn

def take_turn(player):
    turn(player)
    roll_dice(player)
    numbers = sorted({die.face: True for die in loyal_dice(player)})
    moves = battle_moves(player, numbers) + court_moves(player, numbers) + market_moves(numbers) + site_moves(player)
    move = choose(player, "Place dice in one area.", moves or [("retire",)])
    PLACEMENTS[move[0]](player, move)

def roll_dice(player):
    for die in player.dice:
        die.roll()
    if owns(player, "Chapel"):
        for die in choose_some(player, "Chapel: you may re-roll any dice.", player.dice, 0, len(player.dice)):
            die.roll()
    if owns(player, "Tower"):
        turns = [("turn", die, "to", face) for die in player.dice for face in [die.face - 1, die.face + 1] if face in range(1, 7)]
        move = choose(player, "Tower: you may turn one die.", turns + ["pass"])
        if move != "pass":
            move[1].face = move[3]

# The die of a number that is least missed in battle.
def weakest(player, number):
    return min([die for die in loyal_dice(player) if die.face == number], key = lambda die: die.strength)

def retire(player, move):
    min(loyal_dice(player), key = lambda die: die.strength).move_to(table.site)

# ---- Battlefields

def groups(castle):
    return {die.owner: die.face for die in castle.placed if die.name != "Traitor"}

def battle_moves(player, numbers):
    moves = []
    for castle in table.battlefields:
        there = groups(castle)
        if player in there:
            moves += [("send", n, "to", castle) for n in numbers if n == there[player] or owns(player, "Stables")]
        else:
            moves += [("send", n, "to", castle) for n in numbers if n not in there.values()]
        rivals = [there[other] for other in there if other != player]
        moves += [("betray", castle, "with", die) for die in player.dice if die.name == "Traitor" and die.face in rivals]
    return moves

def send(player, move):
    _, number, _, castle = move
    dice = [die for die in loyal_dice(player) if die.face == number]
    if len(dice) > 1:
        dice = choose_some(player, "Pick the dice to send.", dice, 1, len(dice))
    held = groups(castle).get(player, number)
    for die in dice:
        if number != held:
            die.face = held
        die.move_to(castle.placed)

def betray(player, move):
    move[3].move_to(move[1].placed)

def fight(castle):
    there = groups(castle)
    strengths = [(sum([die.strength for die in castle.placed if die.face == there[player]]), there[player], player) for player in there]
    send_home(castle.placed)
    if strengths and max(strengths)[0] > 0:
        winner = max(strengths)[2]
        castle.move_to(winner.castles)
        score(winner, "Castles", castle.points)

# ---- The Court

def court_moves(player, numbers):
    seats = 2 if owns(player, "Manor") else 1
    if len([die for die in table.court if die.owner == player]) == seats:
        return []
    return [("seat", n, "at Court") for n in numbers]

def seat(player, move):
    weakest(player, move[1]).move_to(table.court)

def hold_court():
    for die in sorted(table.court, key = lambda die: die.face):
        if table.nobles:
            turn(die.owner)
            choose(die.owner, "Take a Noble.", table.nobles).move_to(die.owner.household)

# ---- The Market

def market_moves(numbers):
    return [
        ("sell to", stand, "from", low)
        for stand in table.market if not stand.placed
        for low in numbers if all([n in numbers for n in range(low, low + stand.length)])
    ]

def sell(player, move):
    _, stand, _, low = move
    for number in range(low, low + stand.length):
        weakest(player, number).move_to(stand.placed)
    player.coins += stand.pays + (2 if owns(player, "Warehouse") else 0)

# ---- The Building Site

def site_moves(player):
    if player.coins < table.price:
        return []
    return [("build", card) for card in table.plans if not owns(player, card.name)]

def build(player, move):
    retire(player, move)
    player.coins -= table.price
    move[1].move_to(player.buildings)

PLACEMENTS = {"send": send, "betray": betray, "seat": seat, "sell to": sell, "build": build, "retire": retire}

# ---- The end of a round

def end_round():
    turn(None)
    for castle in table.battlefields:
        fight(castle)
    hold_court()
    for place in [table.court, table.site] + [stand.placed for stand in table.market]:
        send_home(place)
    for die in [die for player in players for die in player.dice if die.name == "Mercenary"]:
        die.move_to(table.camp)
        die.owner = None
    table.nobles.move_all(table.discards)
    table.plans.move_all(table.discards)

def send_home(place):
    for die in sorted(place, key = lambda die: die.owner.seat):
        die.move_to(die.owner.dice)

# ---- Scoring

# How many times each special Noble scores its points.
BONUSES = {
    "Marshal": lambda player: len(player.castles),
    "Herald": lambda player: len({noble.colour: True for noble in player.household if noble.colour}),
    "Architect": lambda player: len(player.buildings),
    "Treasurer": lambda player: player.coins // 4,
}

def score_household(player):
    rooms = [(castle.colour, sex) for castle in player.castles for sex in ["male", "female"]]
    for noble in sorted(player.household, key = lambda noble: -noble.points):
        if noble.name in BONUSES:
            score(player, "Special Nobles", noble.points * BONUSES[noble.name](player))
        elif (noble.colour, noble.sex) in rooms:
            rooms.remove((noble.colour, noble.sex))
            score(player, "Nobles", noble.points)
