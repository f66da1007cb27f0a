PLACES = table.valley.spaces
MOST_FIRE = 3

def play():
    for player in players:
        player.barracks.deal([place for place in PLACES if place.name == "Station"][0])
        draw(player, 4)
    for _ in range(6):
        pick([place for place in PLACES if place.fire < 2]).fire += 1
    player = players[0]
    while table.rain:
        take_turn(player)
        for _ in range(options.sparks[(options.turns - table.rain) * len(options.sparks) // options.turns]):
            spark(pick(PLACES))
        table.rain -= 1
        player = player.next
    end(why = "the rain came")

def draw(player, n):
    drawn = player.deck.deal(player.hand, n)
    if len(drawn) < n:
        player.discards.move_all(player.deck)
        player.deck.deal(player.hand, n - len(drawn))

def ranger(player):
    return [pawn for pawn in table.valley if pawn.owner == player][0]

# ---- A turn

def take_turn(player):
    turn(player)
    table.depot.deal(table.market, 4 - len(table.market))
    while player.hand:
        move = choose(player, "Play a card.", moves(player))
        move[1].move_to(player.played)
        ACTIONS[move[0]](player, move)
    buy_gear(player)
    player.played.move_all(player.discards)
    player.coins = 0
    draw(player, 4)

def buy_gear(player):
    affordable = [card for card in table.market if card.cost <= player.coins]
    card = choose(player, "Buy gear, or pass.", affordable + ["pass"]) if affordable else "pass"
    if card != "pass":
        player.coins -= card.cost
        card.move_to(player.deck, at = "top")
        buy_gear(player)

def moves(player):
    here, found = ranger(player).zone, []
    for card in player.hand:
        if card.water and here.fire:
            found.append(("douse with", card))
        if card.name in EFFECTS:
            found.append(("use", card))
        found += [("go with", card, "to", place) for place in within(here, card.move)]
        found.append(("spend", card))
    return found

# The other places that are at most so many links away.
def within(start, links):
    reached = [start]
    for _ in range(links):
        for place in list(reached):
            reached += [other for other in place.neighbours if other not in reached]
    return reached[1:]

def travel(player, move):
    ranger(player).move_to(move[3])

def spend(player, move):
    player.coins += move[1].coins

def douse(player, place, water):
    water = min(water, place.fire)
    place.fire -= water
    score(player, "Fire put out", water)

ACTIONS = {
    "go with": travel,
    "spend": spend,
    "douse with": lambda player, move: douse(player, ranger(player).zone, move[1].water),
    "use": lambda player, move: EFFECTS[move[1].name](player),
}

# ---- Gear with an effect

def radio(player):
    draw(player, 2)

def aeroplane(player):
    douse(player, choose(player, "Where does the water fall?", PLACES), 2)

def firebreak(player):
    ranger(player).zone.firebreaks += 1

EFFECTS = {"Radio": radio, "Aeroplane": aeroplane, "Firebreak": firebreak}

# ---- The fire

def spark(place):
    if place.firebreaks:
        place.firebreaks -= 1
    elif place.fire < MOST_FIRE:
        place.fire += 1
    else:
        flare_up(place)

def flare_up(place):
    say("{} flares up!", place)
    table.flare_ups += 1
    if table.flare_ups == options.flare_ups:
        end([], "the valley burned")
    for other in place.neighbours:
        other.fire = min(other.fire + 1, MOST_FIRE)
