def play():
    deal_roles()
    helm = players[0]
    while table.nights:
        for player in players:
            draw(player.hand, 3 - len(player.hand))
        turn(helm)
        keep_watch(helm)
        call_lookouts(helm)
        if sail():
            vote()
        helm = helm.next.next if helm.next.irons else helm.next
    finish("Wrecker", "the ship was late")

def deal_roles():
    for role, n in [("Wrecker", options.wreckers), ("Sailor", len(players) - options.wreckers)]:
        for card in [card for card in table.box if card.name == role][:n]:
            card.move_to(table.hat)
    for player in players:
        table.hat.deal(player.role)
    for player in side("Wrecker"):
        player.role.show(to = side("Wrecker"))

def side(role):
    return [player for player in players if player.role[0].name == role]

def draw(zone, n):
    if len(table.deck) < n:
        table.discards.move_all(table.deck)
    table.deck.deal(zone, n)

def keep_watch(helm):
    mate = choose(helm, "Who keeps watch with you?", [player for player in players if player != helm and not player.irons])
    for card in choose_all([helm, mate], "Put a card in the chest.", lambda player: player.hand):
        card.move_to(table.chest)
    draw(table.chest, 1)
    table.chest.move_all(table.course)

# Everyone is asked, with a Lookout or without. To ask only those who hold one would tell.
def call_lookouts(helm):
    player = helm
    for _ in players:
        player = player.next
        rocks = [card for card in table.course if card.name == "Rocks"]
        if rocks:
            lookouts = [card for card in player.hand if card.name == "Lookout"]
            card = choose(player, "Rocks ahead! Play a Lookout, or pass.", lookouts + ["pass"])
            if card != "pass":
                card.move_to(table.discards)
                rocks[0].move_to(table.discards)

# Returns the damage.
def sail():
    damage = sum([card.damage for card in table.course])
    table.hull = max(0, table.hull - damage)
    table.miles = max(0, table.miles - sum([card.miles for card in table.course]))
    table.course.move_all(table.discards)
    table.nights -= 1
    if table.hull == 0:
        finish("Wrecker", "the ship sank")
    if table.miles == 0:
        finish("Sailor", "the ship reached port")
    return damage

def vote():
    turn(None)
    votes = choose_all(players, "Who should be in irons?", lambda voter: [p for p in players if p != voter] + ["nobody"])
    for chosen in list(players) + ["nobody"]:
        if 2 * votes.count(chosen) > len(players):
            say("A majority puts {} in irons.", chosen)
            for player in players:
                player.irons = player == chosen

def finish(role, why):
    for player in players:
        player.role.show()
    end(side(role), why)
