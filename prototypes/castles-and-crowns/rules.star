SET_POINTS = [0, options.one_noble, options.two_nobles, options.three_nobles]

def play():
    first = players[0]
    while table.round < options.rounds and (table.deck or table.battlefields):
        table.round += 1
        table.deck.deal(table.battlefields, options.battlefields - len(table.battlefields))
        order = [players[(first.seat + i) % len(players)] for i in range(len(players))]
        hire_mercenaries(order)
        while all([fighters(player) for player in players]):
            for player in order:
                take_turn(player)
        turn(None)
        for card in table.battlefields:
            fight(card)
        for player in players:
            dismiss_mercenaries(player)
        first = first.next

# ---- Mercenaries

def hire_mercenaries(order):
    most = max([len(player.realm) for player in players])
    for player in sorted(order, key = lambda player: len(player.realm)):
        if len(player.realm) < most:
            for die in table.camp.deal(player.dice):
                die.owner = player

def dismiss_mercenaries(player):
    for die in player.dice:
        if die.name == "Mercenary":
            die.move_to(table.camp)
            die.owner = None

# ---- A turn

def fighters(player):
    return [die for die in player.dice if die.name != "Traitor"]

def take_turn(player):
    turn(player)
    for die in player.dice:
        die.roll()
    numbers = sorted({die.face: True for die in fighters(player)})
    moves = [("send", number, "to", card) for card in table.battlefields for number in numbers if may_send(player, number, card)]
    moves += [("send", die, "to", card) for card in table.battlefields for die in player.dice if may_betray(die, card)]
    move = choose(player, "Send dice of one number to a card.", moves or ["pass"])
    if move == "pass":
        return
    _, sent, _, card = move
    for die in pick_group(player, sent) if sent in numbers else [sent]:
        die.move_to(card.army)

def may_send(player, number, card):
    for die in card.army:
        if die.name != "Traitor" and (die.owner == player) != (die.face == number):
            return False
    return True

def may_betray(die, card):
    return die.name == "Traitor" and any([other.face == die.face and other.owner != die.owner and other.name != "Traitor" for other in card.army])

def pick_group(player, number):
    dice = [die for die in fighters(player) if die.face == number]
    return dice if len(dice) == 1 else choose_some(player, "Pick the dice to send.", dice, 1, len(dice))

# ---- Battles

def fight(card):
    leaders = {die.face: die.owner for die in card.army if die.name != "Traitor"}
    strength, number = max([(sum([die.strength for die in card.army if die.face == number]), number) for number in leaders] + [(0, 0)])
    for die in sorted(card.army, key = lambda die: die.owner.seat):
        die.move_to(die.owner.dice)
    if strength > 0:
        win(leaders[number], card)

def win(player, card):
    if card.type == "Castle":
        score(player, "Castles", card.points)
    else:
        held = len([other for other in player.realm if other.type == "Noble" and other.suit == card.suit])
        score(player, "Nobles", SET_POINTS[min(held + 1, 3)] - SET_POINTS[min(held, 3)])
    card.move_to(player.realm)
