package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// Create makes a table of the game that a request names, hosted by the caller's device.
func (h *Hub) Create(ctx context.Context, c Caller, g *game.Game, request api.NewTable) (api.Created, error) {
	return h.create(ctx, c, g, request, false)
}

func (h *Hub) create(ctx context.Context, c Caller, g *game.Game, request api.NewTable, test bool) (api.Created, error) {
	if len(request.Seats) == 0 {
		return api.Created{}, refuse(Invalid, `"seats" is missing: list who plays, as in ["human", "bot:easy"]`)
	}
	rules, err := g.Ruleset(game.Settings{Players: len(request.Seats), Variant: request.Variant, Options: request.Options})
	if err != nil {
		return api.Created{}, refuse(Invalid, "%v", err)
	}
	r, created, err := h.newRoom(rules, c.Device, request.Seating)
	if err != nil {
		return created, err
	}
	return created, h.begin(ctx, created.ID, rules, r, !c.Owner, startMatch(test))
}

func startMatch(test bool) func(*draft) error {
	return func(d *draft) (err error) {
		if d.match, err = matchLimits.Start(d.rules.Ruleset, record.SecureTickets); err != nil {
			return refuse(Invalid, "the game cannot be set up: %v", err)
		}
		d.start.Test = test
		return nil
	}
}

// newRoom makes a new table's room, and the tokens that only its maker gets to see.
func (h *Hub) newRoom(rules *game.Ruleset, device string, seating api.Seating) (room, api.Created, error) {
	created := api.Created{ID: store.NewID(), HostToken: rand.Text(), Seats: make([]api.SeatToken, rules.Players)}
	r := room{
		Seats: make([]seatState, rules.Players), Host: credentials{store.Hash(created.HostToken), device},
		Invitation: store.NewID(), Settings: api.TableSettings{PaceMS: int(h.options.Pace.Milliseconds())},
	}
	if len(seating.Seats) != rules.Players || len(seating.Names) > rules.Players {
		return r, created, refuse(Invalid, "the game has %d players, and the request lists %d seats and %d names",
			rules.Players, len(seating.Seats), len(seating.Names))
	}
	for seat, kind := range seating.Seats {
		occupant := &r.Seats[seat]
		var err error
		switch kind {
		case api.SeatHuman:
			created.Seats[seat].Token = rand.Text()
			occupant.Token = store.Hash(created.Seats[seat].Token)
		case api.SeatMe:
			occupant.Device = device
		case api.SeatOpen:
			occupant.Open, created.Invitation = true, invitationPath(created.ID, r.Invitation)
		default:
			occupant.Bot, err = botLevel(kind, rules, api.SeatHuman, api.SeatMe, api.SeatOpen)
		}
		if err == nil && seat < len(seating.Names) {
			occupant.Name, err = tidyName(seating.Names[seat])
		}
		if err != nil {
			return r, created, refuse(Invalid, "seat %d: %v", seat, err)
		}
		occupant.Name = cmp.Or(occupant.Name, defaultName(game.Seat(seat), occupant.Bot))
	}
	// Seats that are held only by tokens are scripts, which need no pause to follow the bots.
	if slices.Contains(seating.Seats, api.SeatHuman) && !slices.Contains(seating.Seats, api.SeatMe) && r.open() == 0 {
		r.Settings.PaceMS = 0
	}
	var err error
	r.Settings, err = changedSettings(r.Settings, seating.Settings, rules)
	return r, created, err
}

func defaultName(seat game.Seat, level string) string {
	if level != "" {
		return fmt.Sprint("Bot ", seat+1)
	}
	return fmt.Sprint("Player ", seat+1)
}

// botLevel checks a seat of the kind "bot:LEVEL". Others are the kinds that would
// also have done.
func botLevel(kind string, rules *game.Ruleset, others ...string) (string, error) {
	level, ok := strings.CutPrefix(kind, api.SeatBot)
	if !ok {
		return "", game.Unknown("kind of seat", kind, append(others, "bot:easy", "bot:learned", "bot:normal", "bot:hard"))
	}
	simulations, err := bot.Simulations(level, rules.Game)
	if err != nil {
		return "", err
	}
	if simulations > maxSimulations && strings.Contains(level, ":") {
		return "", fmt.Errorf("bot %q: a table allows up to %d simulations a move", level, maxSimulations)
	}
	_, err = bot.New(playableLevel(level, rules), rules, 0)
	return level, err
}

// begin stores a table's first entry. The function set must give the draft its match.
func (h *Hub) begin(ctx context.Context, id string, rules *game.Ruleset, r room, visitor bool, set func(*draft) error) error {
	shared, err := h.shareRules(rules)
	if err != nil {
		return err
	}
	t := h.lock(id)
	defer t.mutex.Unlock()
	return t.guard(func() error {
		t.loaded, t.tableState = false, tableState{rules: shared, room: r}
		d := &draft{liveTable: t, now: time.Now()}
		t.start.Played, t.start.Visitor = d.now.UTC().Truncate(time.Second), visitor
		err := t.fitRules()
		if err == nil {
			err = set(d)
		}
		if err != nil {
			t.drop()
			return err
		}
		t.start.Setup = t.match.Setup
		d.entry.Start, d.entry.Room = &t.start, &t.room
		if err = d.commit(ctx); isRefusal(err) {
			t.drop()
		}
		return err
	})
}

// Branch makes a table that plays on from a position of a finished game.
func (h *Hub) Branch(ctx context.Context, id string, c Caller, request api.NewBranch) (api.Created, error) {
	var source *record.Match
	err := h.read(ctx, id, func(t *liveTable) error {
		source = t.match
		return t.checkOver("a branch")
	})
	if err != nil {
		return api.Created{}, err
	}
	last := len(source.Steps)
	if source.State.Decider() == game.None {
		last--
	}
	if request.Step < 0 || request.Step > last {
		return api.Created{}, refuse(Invalid, "step=%d: must be 0 to %d, before the end of the game", request.Step, last)
	}
	r, created, err := h.newRoom(source.Ruleset, c.Device, request.Seating)
	if err != nil {
		return created, err
	}
	return created, h.begin(ctx, created.ID, source.Ruleset, r, !c.Owner, func(d *draft) (err error) {
		if d.match, err = matchLimits.Reopen(d.rules.Ruleset, source.Setup, source.Steps[:request.Step]); err != nil {
			return refuse(Broken, "%v", err)
		}
		d.start.Branched, d.start.Inherited = true, request.Step
		d.remark(branchRemark, game.None, d.announce(game.None, "Played on from move %d of another game, with fresh luck.", request.Step))
		return nil
	})
}
