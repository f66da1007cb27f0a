# A role is also a face of the dice, and the counter of its icons on planets and technology.
ROLES = ["survey", "warfare", "colonize", "produce", "trade", "research"]
LEADER_ICONS = {role: options.survey_leader_icons if role == "survey" else options.leader_icons for role in ROLES}
PRICES = options.survey_costs
TYPES = ["Advanced", "Fertile", "Metallic"]

# The spaces of each track from the bottom up, by the counter that has a player's level.
TRACKS = {
    track.lower(): sorted([space for space in table.technology.spaces if space.track == track], key = lambda space: space.level)
    for track in TYPES + ["Diverse"]
}
CHEAPEST_SPACE = min([space.cost for space in table.technology.spaces])

# ---- Setup

def play():
    table.bag.deal(table.display, len(PRICES))
    for player in players:
        table.box.deal(player.surveyed)
        take_dice(player, options.dice_each)
    leader = pick(players) if options.start_player == "random" else players[0]
    while table.round < options.max_rounds:
        table.round += 1
        for _ in players:
            take_turn(leader)
            leader = leader.next
        if table.last_round:
            finish("the last round was played")
    end(why = "the round limit was reached", unfinished = True)

def take_dice(player, n):
    for die in table.committee.deal(player.dice, n):
        die.roll()

# ---- A turn

def take_turn(leader):
    turn(leader)
    lead(leader, choose(leader, "Lead a role.", ROLES))
    if leader.second_role:
        role = choose(leader, "Lead a second role, or end your turn.", ROLES + ["pass"])
        if role != "pass":
            lead(leader, role)
    for _ in range(leader.closing_moves):
        if not closing_move(leader):
            break

def lead(leader, role):
    dice, free, moves = dice_for(leader, role), getattr(leader, role) + LEADER_ICONS[role], []
    OFFERS[role](moves, leader, len(dice) + free)
    moves.append("no effect")
    move = choose(leader, "What does it do?", moves)
    used = boost(leader, move, dice, free)
    for die in used:
        die.move_to(leader.used)
    resolve(leader, role, move, leads = True)
    player = leader.next
    while player != leader:
        answer(player, role)
        player = player.next
    if leader.extra_attack:
        extra_attack(leader)
    reroll(leader, used)
    leader.used.move_all(leader.dice)

def answer(player, role):
    dice, free, moves = dice_for(player, role), getattr(player, role), []
    if dice or free:
        OFFERS[role](moves, player, len(dice) + free)
        moves.append("no effect")
    moves.extend(player.dice)
    moves.append("pass")
    move = choose(player, FOLLOW_PROMPTS[role], moves)
    if type(move) == "piece":
        dissent(player, move)
    elif move != "pass":
        used = boost(player, move, dice, free)
        resolve(player, role, move, leads = False)
        reroll(player, used)

FOLLOW_PROMPTS = {role: "Follow " + role.title() + ", or pick a die to dissent with." for role in ROLES}

# ---- Dice and icons

TWINS = ["colonize", "produce"]

# The dice that count as showing a symbol.
def showing(player, face):
    if player.twin_faces and face in TWINS:
        return [die for die in player.dice if die.face in TWINS]
    return [die for die in player.dice if die.face == face]

def dice_for(player, role):
    if player.wild_research and role != "research":
        return showing(player, role) + showing(player, "research")
    return showing(player, role)

# Returns the dice that a player uses for a move, besides icons that are free. To use more is a way to re-roll them.
def boost(player, move, dice, free):
    if not dice:
        return dice
    needed = max(0, icons_needed(move) - free)
    if len(dice) == needed:
        return dice
    return choose_some(player, "Pick the dice to use. They are re-rolled afterwards.", dice, needed, len(dice))

def icons_needed(move):
    if move == "no effect" or move[0] == "attack":
        return 1
    if move[0] == "survey":
        return PRICES[list(table.display).index(move[1])]
    if move[0] == "colonize":
        return move[1].colonize
    if move[0] == "research":
        return sum([space.cost for space in move[1:]])
    return move[1] + (move[3] if len(move) > 2 else 0)

def reroll(player, due, dissents = False):
    if player.rerolls and due:
        others = [die for die in player.dice if die not in due]
        due = due + choose_some(player, "You may add dice to your re-roll.", others, 0, player.rerolls)
    if dissents:
        say("{} dissents.", player)
    for die in due:
        die.roll()

# ---- Dissent

def dissent(player, die, again = True):
    due = showing(player, die.face)
    if len(due) > 1:
        due.remove(die)
        due = [die] + choose_some(player, "You may re-roll more dice of that symbol.", due, 0, len(due))
    reroll(player, due, dissents = True)
    if again and player.dissents_twice:
        may_dissent(player, "Pick a die to dissent again, or pass.", again = False)

def may_dissent(player, prompt, again):
    die = choose(player, prompt, list(player.dice) + ["pass"])
    if die != "pass":
        dissent(player, die, again)
    return die != "pass"

# ---- Roles: what so many icons offer, and what each move then does

def offer_survey(moves, player, icons):
    place = 0
    for planet in table.display:
        if PRICES[place] <= icons:
            moves.append(("survey", planet))
        place += 1

def survey(player, move):
    move[1].move_to(player.surveyed)
    table.bag.deal(table.display)

def offer_warfare(moves, player, icons):
    offer_attacks(moves, player)
    for n in range(min(icons, table.supply) if options.fighters_from_supply else icons):
        moves.append(("recruit", n + 1))

def offer_attacks(moves, player):
    for planet in player.surveyed:
        if planet.attack and planet.attack - player.attack_discount <= player.fighters:
            moves.append(("attack", planet))

def recruit(player, move):
    take_fighters(player, move[1])

def attack(player, move):
    take_fighters(player, min(0, player.attack_discount - move[1].attack))
    turn_up(player, move)

def take_fighters(player, n):
    player.fighters += n
    if options.fighters_from_supply:
        table.supply -= n

def offer_colonize(moves, player, icons):
    for planet in player.surveyed:
        if planet.colonize and planet.colonize <= icons:
            moves.append(("colonize", planet))

def turn_up(player, move):
    planet = move[1]
    planet.move_to(player.empire)
    score(player, "Planets", 1)
    score(player, "Planet bonuses", planet.influence)
    gain(player, planet.gives)

def offer_produce(moves, player, icons):
    for n in range(min(icons, len(player.empire) - player.resources, table.supply)):
        moves.append(("produce", n + 1))

def produce(player, move):
    table.supply -= move[1]
    player.resources += move[1]

def offer_trade(moves, player, icons):
    most = min(icons, player.resources)
    for n in range(most):
        moves.append(("trade", n + 1))
    if player.trades_fighters:
        for n in range(most + 1):
            moves += [("trade", n, "and fighters", m + 1) for m in range(min(icons - n, player.fighters))]

def trade(player, move):
    fighters = move[3] if len(move) > 2 else 0
    player.resources -= move[1]
    player.fighters -= fighters
    score(player, "Trade", move[1] + fighters)

# Each move adds one space to those already bought, on these tracks.
def offer_research(moves, player, icons, bought = ("research",), tracks = TRACKS.keys()):
    if icons < CHEAPEST_SPACE:
        return
    for track in tracks:
        spaces = [space for space in TRACKS[track][getattr(player, track):] if space not in bought]
        if spaces and spaces[0].cost <= icons and (has_planets(player, spaces[0]) or not options.tech_needs_planets):
            move = bought + (spaces[0],)
            moves.append(move)
            if options.tech_buys == "many":
                offer_research(moves, player, icons - spaces[0].cost, move, tracks[tracks.index(track):])

def has_planets(player, space):
    types = [planet.type for planet in player.empire]
    if space.track in TYPES:
        return types.count(space.track) >= space.planets
    return min([types.count(type) for type in TYPES]) >= space.planets

def research(player, move):
    for space in move[1:]:
        track = space.track.lower()
        level = getattr(player, track)
        if level == 0:
            player.markers.deal(space)
            score(player, "Technology", space.influence)
        else:
            below = TRACKS[track][level - 1]
            [marker for marker in below if marker.owner == player][0].move_to(space)
            score(player, "Technology", space.influence - below.influence)
        setattr(player, track, level + 1)
        gain(player, "closing_moves" if space.gives == "rerolls" and options.first_tech != "reroll" else space.gives)

OFFERS = {
    "survey": offer_survey, "warfare": offer_warfare, "colonize": offer_colonize,
    "produce": offer_produce, "trade": offer_trade, "research": offer_research,
}
EFFECTS = {
    "survey": survey, "recruit": recruit, "attack": attack, "colonize": turn_up,
    "produce": produce, "trade": trade, "research": research,
}

def resolve(player, role, move, leads):
    if move != "no effect":
        EFFECTS[move[0]](player, move)
    pays = role == "trade" and player.trade_pays or role == "produce" and player.produce_pays
    if pays and table.supply and (leads or options.lead_bonus == "participate"):
        table.supply -= 1
        score(player, "Role bonuses", 1)
    check_end()

# ---- Technology

def gain(player, bonus):
    if bonus:
        setattr(player, bonus, getattr(player, bonus) + 1)
    if bonus == "extra_die":
        take_dice(player, 1)

def extra_attack(leader):
    moves = []
    offer_attacks(moves, leader)
    if moves:
        move = choose(leader, "You may attack a planet.", moves + ["pass"])
        if move != "pass":
            attack(leader, move)

# Returns whether the player used it.
def closing_move(player):
    if options.first_tech == "dissent":
        return may_dissent(player, "Pick a die to dissent with, or end your turn.", again = True)
    moves = [(die, face) for die in player.dice for face in ROLES if face != die.face]
    move = choose(player, "Turn a die to any face, or keep your dice.", moves + ["pass"])
    if move != "pass":
        move[0].face = move[1]
    return move != "pass"

# ---- End

def check_end():
    if not table.supply or options.failsafe != "none" and failsafe_is_met():
        if options.end == "at-once":
            finish(FAILSAFES[options.failsafe] if table.supply else "the supply ran out")
        table.last_round = 1

FAILSAFES = {"planets-gone": "the planets ran out", "tracks-topped": "every track was topped"}

def failsafe_is_met():
    if options.failsafe == "planets-gone":
        return not table.display
    return all([len(spaces[-1]) > 0 for spaces in TRACKS.values()])

def finish(why):
    best = max([standing(player) for player in players])
    end([player for player in players if standing(player) == best], why)

def standing(player):
    return (player.score, player.fighters + player.resources)
