package batch

import (
	"context"
	"slices"
	"sync"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/model"
)

// A Model is what an arm's bots judge positions by. A stored batch has only its id.
type Model struct {
	ID   string `json:"id"`
	File string `json:"-"`
}

// NewModel returns the Model of a file. That of "" is no model.
func NewModel(file string) Model {
	if file == "" {
		return Model{}
	}
	return Model{model.ID(file), file}
}

// Models returns the models that a batch's arms name, so that their files can be stored or filled in.
func (b Batch) Models() (models []*Model) {
	for i := range b.Ranges {
		for _, m := range []*Model{&b.Ranges[i].Arm.Model, &b.Ranges[i].Arm.FirstModel} {
			if m.ID != "" {
				models = append(models, m)
			}
		}
	}
	return models
}

// Levels returns the bots that play an arm.
func (a Arm) Levels() []string {
	if a.Duel != nil && a.Duel.Option == "" {
		return a.Duel.Sides[:]
	}
	return a.Bots
}

var emptyModel = sync.OnceValue(func() Model {
	return NewModel((&model.Model{Index: new(model.Index), Rows: make([]model.Row, 1)}).Encode())
})

// beforeTraining returns an arm that can be checked, though its bots have yet to be taught.
func (a Arm) beforeTraining() Arm {
	if a.Model.ID == "" && slices.Contains(a.Levels(), "learned") {
		a.Model = emptyModel()
	}
	return a
}

// newTable seats an arm's lineup, and gives its first bot any model of its own.
func (a Arm) newTable(ctx context.Context, rules *game.Ruleset) (*sim.Table, error) {
	table, err := sim.NewTable(ctx, rules, sim.Lineup{Bots: a.Bots, Fixed: a.Fixed, MaxMoves: a.MaxMoves})
	if err != nil || a.FirstModel.ID == "" {
		return table, err
	}
	own := *rules
	own.Model = a.FirstModel.File
	if table.Bots[0], err = bot.New(a.Bots[0], &own, 0); err != nil {
		table.Close()
		return nil, err
	}
	return table, nil
}
