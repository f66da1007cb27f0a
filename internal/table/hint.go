package table

import (
	"context"
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/api"
)

// Hint returns a strong bot's choice for the caller, who alone learns it. The bot
// knows only what the caller does. The record notes that a hint was given.
func (h *Hub) Hint(ctx context.Context, id string, c Caller) (api.Hint, error) {
	var table *liveTable
	var guess *dryRun
	var rules *ruleset
	var hint *api.Hint
	var seq int
	err := h.visit(ctx, id, c, func(t *liveTable, who access) error {
		if err := t.checkPlaying(who); err != nil {
			return err
		}
		if !t.room.Settings.Hints {
			return refuse(Forbidden, "this table does not allow hints: its host can turn them on")
		}
		position, err := t.turnOf(who.seat)
		if err == nil {
			table, rules, seq, hint = t, t.rules, t.seq, t.hints[who.seat]
			guess = newDryRun(rules.Ruleset, position.state, who.seat)
		}
		return err
	})
	if err != nil {
		return api.Hint{}, err
	}
	if hint != nil {
		return *hint, nil
	}
	advice, err := table.advise(ctx, rules, guess)
	if err != nil {
		return advice, err
	}
	c.Seat = &guess.seat
	_, err = h.act(ctx, id, c, func(d *draft, who access) error {
		if err := d.checkSeq(who.seat, &seq); err != nil {
			return err
		}
		if d.hints[who.seat] == nil {
			d.hints[who.seat] = &advice
			d.remark(hintRemark, who.seat, d.room.Seats[who.seat].Name+" takes a hint.")
		}
		return nil
	})
	return advice, err
}

// advise returns the moves of a whole decision, up to the first that involves chance or a secret.
func (t *liveTable) advise(ctx context.Context, rules *ruleset, guess *dryRun) (hint api.Hint, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = t.haltUnlocked(cause)
		}
	}()
	var labels []string
	for level := hintLevel; len(labels) < maxMovesAList && ctx.Err() == nil; level = standInLevel {
		info := guess.state.Describe(t.hub.think(ctx, level, rules, guess.state, thinkingLimit))
		labels, hint.Moves = append(labels, info.Label), append(hint.Moves, info.Text)
		kept, _ := guess.play(info.Text)
		if !kept || !guess.acts() || !game.DecisionOf(guess.state).Midway {
			break
		}
	}
	if ctx.Err() != nil {
		return api.Hint{}, ctx.Err()
	}
	const maxLabels = 6
	hint.Label = strings.Join(labels, " → ")
	if len(labels) > maxLabels {
		hint.Label = fmt.Sprintf("%s → %d more steps", labels[0], len(labels)-1)
	}
	return hint, nil
}
