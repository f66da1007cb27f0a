package karradoc

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// A view gives squares by their numbers.
type view struct {
	Phase   string       `json:"phase" jsonschema:"enum=muster,enum=pick,enum=move,enum=rescue,enum=defend,enum=over"`
	Active  game.Seat    `json:"active"` // whose turn it is
	Players []playerView `json:"players"`
	// Muster is there while the armies are being laid out.
	Muster *musterView `json:"muster,omitempty"`
	// Picked is the piece that is moving or attacking.
	Picked *pickedView `json:"picked,omitempty"`
	// Rescued is the value of the piece that needs a home square.
	Rescued int `json:"rescued,omitempty"`

	Pile   int         `json:"pile"`
	Tokens []tokenView `json:"tokens"`
	// NewTokens are those of the sheet that have none of the five uses.
	NewTokens []newTokenView `json:"new_tokens,omitempty"`
	Die       []int          `json:"die"`

	BoardSize   int `json:"board_size"`
	TurnsPlayed int `json:"turns_played"`
	Quiet       int `json:"quiet"`
	QuietLimit  int `json:"quiet_limit"` // 0 if there is none
	ShieldTurns int `json:"shield_turns"`
	RescueLoss  int `json:"rescue_loss"`
}

type playerView struct {
	Pieces   []pieceView `json:"pieces"`
	Score    int         `json:"score"`
	Captured []int       `json:"captured"` // the values of the pieces that it has lost
	HandSize int         `json:"hand_size"`
	// Hand is empty for those who may not see it.
	Hand []string `json:"hand" jsonschema:"enum=capture,enum=die,enum=rescue,enum=shield,enum=mage"`
	// NewHand has the keys of the rest of the hand, which are new tokens.
	NewHand []string `json:"new_hand,omitempty"`
	// Truce is set while the Dragon Mage forbids it to attack.
	Truce bool `json:"truce"`
}

type pieceView struct {
	ID     int `json:"id"`
	Square int `json:"square"`
	Value  int `json:"value"`
	// TurnsLeft is how many of its owner's turns a piece in a slot has to come back in.
	TurnsLeft int `json:"turns_left,omitempty"`
	// Reach is where it could end a move without a Die.
	Reach []int `json:"reach"`
	// Threat says that an enemy holding the tokens could attack it: with a Capture
	// alone, or only with a Die or a boost as well.
	Threat string `json:"threat,omitempty" jsonschema:"enum=capture,enum=die"`
}

type pickedView struct {
	Square int `json:"square"`
	Speed  int `json:"speed"` // what a token has added to its steps, or 0
	// Exposed is where an enemy could take it next turn with a Capture alone.
	Exposed []int `json:"exposed"`
	// Attack is its path to the piece that must answer.
	Attack []int `json:"attack,omitempty"`
}

type tokenView struct {
	Kind  string `json:"kind" jsonschema:"enum=capture,enum=die,enum=rescue,enum=shield,enum=mage"`
	Name  string `json:"name"`
	Total int    `json:"total"`
	Used  int    `json:"used"`
	// Boost is what it may add in place of its use, in words.
	Boost string `json:"boost,omitempty"`
}

type newTokenView struct {
	Kind  string `json:"kind"`
	Name  string `json:"name"`
	Total int    `json:"total"`
	Used  int    `json:"used"`
	Boost string `json:"boost"`
}

type musterView struct {
	Points    int      `json:"points"`
	MinPieces int      `json:"min_pieces"`
	MaxPieces int      `json:"max_pieces"`
	Presets   []preset `json:"presets"`
	// Army is the one that the viewer has chosen, if any.
	Army []int `json:"army"`
}

var phaseNames = [...]string{
	mustering: "muster", picking: "pick", moving: "move", rescuing: "rescue", defending: "defend", over: "over",
}

func (s *state) View(viewer game.Seat) any {
	r := s.rules
	v := view{
		Phase: phaseNames[s.phase], Active: s.mover, Rescued: int(s.rescued),
		Players: []playerView{s.playerView(0, viewer), s.playerView(1, viewer)},
		Pile:    s.pile.size(), Die: slices.Clone(r.faces), BoardSize: r.size,
		TurnsPlayed: int(s.turns), Quiet: s.quiet(), QuietLimit: s.quietLimit(), ShieldTurns: r.shieldTurns, RescueLoss: r.rescueLoss,
	}
	for kind, k := range r.kinds {
		if seen := (tokenView{k.key, k.name, int(r.tokens[kind]), int(s.used[kind]), k.boostInWords()}); token(kind) < tokenKinds {
			v.Tokens = append(v.Tokens, seen)
		} else {
			v.NewTokens = append(v.NewTokens, newTokenView(seen))
		}
	}
	switch s.phase {
	case mustering:
		v.Muster = &musterView{
			Points: r.armyPoints, MinPieces: r.armies[0].size(), MaxPieces: r.armies[len(r.armies)-1].size(),
			Presets: r.presetViews(), Army: []int{},
		}
		if viewer >= 0 {
			v.Muster.Army = s.sides[viewer].army.values()
		}
	case moving, defending:
		v.Picked = &pickedView{Square: s.pickedPiece().at.number(), Speed: int(s.speed), Exposed: s.exposed()}
		if s.phase == defending {
			v.Picked.Attack = s.path(s.pickedPiece().at, s.target, s.steps())
		}
	}
	return v
}

func (s *state) playerView(seat, viewer game.Seat) playerView {
	d, own := &s.sides[seat], game.Only(seat).Includes(viewer)
	v := playerView{
		Pieces: []pieceView{}, Score: s.rules.armyPoints, Captured: d.captured.values(),
		HandSize: d.hand.size(), Hand: []string{}, Truce: d.truce > 0,
	}
	if own {
		v.Hand = d.hand.keys()
		for _, kind := range gamekit.List[token](d.hand[tokenKinds:]) {
			v.NewHand = append(v.NewHand, s.rules.kinds[tokenKinds+kind].key)
		}
	}
	if s.phase == mustering && !own {
		return v
	}
	for _, p := range d.inPlay() {
		seen := pieceView{ID: int(p.id), Square: p.at.number(), Value: int(p.value), Reach: []int{}}
		if p.at.isSlot() {
			seen.TurnsLeft = int(s.slots[p.at-firstSlot].turnsLeft)
		}
		// In the setup, reach and threats would show where the other army stands.
		if s.phase != mustering {
			seen.Reach, seen.Threat = s.reachView(seat, p), s.threatTo(seat, p)
		}
		v.Pieces = append(v.Pieces, seen)
	}
	if s.phase != mustering {
		v.Score = int(d.points)
	}
	slices.SortFunc(v.Pieces, func(a, b pieceView) int { return a.ID - b.ID })
	return v
}

func (s *state) reachView(seat game.Seat, p piece) []int {
	reach := s.reach(p.at, int(p.value))
	if reach.exclude(&s.held[seat]); p.at.isSlot() {
		reach.exclude(&s.occupied)
	}
	return reach.numbers()
}

func (s *state) exposed() []int {
	if s.enemy().truce > 0 {
		return []int{}
	}
	picked, without := *s.pickedPiece(), *s
	without.lift(s.mover, &picked)
	var exposed region
	for _, p := range s.enemy().inPlay() {
		if p.value >= picked.value && !p.at.isSlot() {
			reach := without.reach(p.at, int(p.value))
			exposed.include(&reach)
		}
	}
	return exposed.numbers()
}

func (s *state) threatTo(seat game.Seat, victim piece) string {
	enemy := &s.sides[1-seat]
	if enemy.truce > 0 || s.phase == over {
		return ""
	}
	speeds, strength := s.extrasLeft()
	threat := ""
	for _, p := range enemy.inPlay() {
		if p.at.isSlot() || int(victim.value-p.value) > strength {
			continue
		}
		near := s.reaches(p, victim.at, 0)
		if near && p.value >= victim.value {
			return tokenKeys[captureToken]
		}
		withSpeed := func(steps int) bool { return s.reaches(p, victim.at, steps) }
		if threat == "" && (near || slices.ContainsFunc(speeds, withSpeed)) {
			threat = tokenKeys[dieToken]
		}
	}
	return threat
}

// extrasLeft returns the steps that the unplayed tokens could add, and the most strength.
func (s *state) extrasLeft() (speeds []int, strength int) {
	r := s.rules
	if s.used[dieToken] < r.tokens[dieToken] {
		speeds, strength = slices.Clone(r.faces), slices.Max(r.faces)
	}
	for _, kind := range r.boosts {
		if s.used[kind] < r.tokens[kind] {
			speeds, strength = append(speeds, r.kinds[kind].steps), max(strength, r.kinds[kind].strength)
		}
	}
	return speeds, strength
}
