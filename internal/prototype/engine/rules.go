// Package engine plays a prototype: it keeps the pieces, runs the script, and works out
// what each seat may see and know. Its [Rules] are those of an ordinary [game.Game].
package engine

import (
	"errors"
	"sync"
	"sync/atomic"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/cards"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// Revision rises when a change to the engine would change an old record.
const Revision = 1

// ScriptFile is the name of the script.
const ScriptFile = "rules.star"

// The limits of a game, besides those of package script.
const (
	MaxPieces     = 5000
	MaxSheets     = 25     // that zones hold
	MaxChoices    = 5000   // offered at once
	MaxMoves      = 10_000 // after which a game ends unfinished
	MaxMoveEvents = 10_000 // changes and lines of the log, between two choices
	MaxEvents     = 100_000
	MaxScoreParts = 64
	MaxMeasures   = 200
)

// A Prototype is what rules are made of.
type Prototype struct {
	Design *design.Design
	Sheets []*sheet.Sheet // as designed
	Script string
	HasArt bool // its folder has pictures
	// RulesHash is the same for versions that play alike.
	RulesHash string
}

// Rules are a prototype with its player count and options fixed.
type Rules struct {
	origin  *Prototype
	design  *design.Design
	config  game.Config
	players int

	components
	layout
	vocabulary

	program *script.Program
	play    script.Entry
	start   State // before the script has done anything

	hides        bool // a seat may know what another does not
	whispers     bool // the script shows or tells things to some players only
	ownersChange bool
	keepsScore   bool
	measures     []game.Measure
	measureOf    map[script.Value]int

	survey func() *survey
	traits func() *traits
	offers offers

	plainCards func() *cards.Set               // without art
	faces      []atomic.Pointer[tabletop.Face] // by row, once a view has needed it
}

// measured is rules with measures. Others leave the interface out, which spares the lab
// their events.
type measured struct{ *Rules }

// ForGame returns the rules as a game gives them out.
func (r *Rules) ForGame() game.Rules {
	if len(r.measures) > 0 {
		return measured{r}
	}
	return r
}

// Origin returns the prototype that the rules were made from.
func (r *Rules) Origin() *Prototype { return r.origin }

// Of returns what lies behind the rules that [Rules.ForGame] or [NewHandRules] gave.
func Of(rules game.Rules) *Rules {
	switch r := rules.(type) {
	case measured:
		return r.Rules
	case *handRules:
		return r.rules
	}
	return rules.(*Rules)
}

// NewRules fixes the rules. With coverage, a [Trace] notes the branches that games take.
// A mistake in the prototype is returned as [design.Problems].
func NewRules(p *Prototype, config game.Config, coverage bool) (*Rules, error) {
	r := &Rules{origin: p, design: p.Design, config: config, players: config.Players}
	r.plainCards = sync.OnceValue(func() *cards.Set { return r.Cards(nil) })
	r.strings = script.NewStrings()
	var problems design.Problems
	if r.readSheets(p.Sheets, &problems); problems.Err() == nil {
		r.layOut(&problems)
	}
	if problems.Err() == nil {
		r.makePieces(&problems)
	}
	if problems.Err() == nil {
		r.checkColumns(&problems)
	}
	if problems.Err() != nil {
		return nil, problems
	}
	r.faces = make([]atomic.Pointer[tabletop.Face], len(r.rows))
	r.indexZones(len(r.rowOf))
	r.nameAttributes()
	if err := r.load(p.Script, coverage); err != nil {
		return nil, scriptProblems(err)
	}
	if r.readFacts(&problems); problems.Err() != nil {
		return nil, problems
	}
	r.groupPieces()
	r.findPlainPieces()
	r.setTable()
	r.survey, r.traits = sync.OnceValue(r.takeSurvey), sync.OnceValue(r.findTraits)
	return r, nil
}

func (r *Rules) load(source string, coverage bool) (err error) {
	topLevel := &State{rules: r}
	topLevel.atTopLevel = true
	if r.program, err = script.Load(ScriptFile, source, r.environment(coverage), &topLevel.machine, host{topLevel}); err != nil {
		return err
	}
	r.hashWords()
	r.play, err = r.program.Entry("play")
	return err
}

func scriptProblems(err error) error {
	list, _ := errors.AsType[script.Errors](err)
	var problems design.Problems
	for _, e := range list {
		problems.Errorf(e.File, e.Line, "%s", e.Text)
	}
	return problems
}

// ReadsSheet reports whether the script has sheets.KEY.
func (r *Rules) ReadsSheet(key string) bool {
	return r.program.Facts().Read[script.HostAttr{Of: script.Make(tagSheets, 0, 0), Name: key}]
}

// Secrets reports whether one seat can ever know what another does not. It is the same
// under all options.
func (r *Rules) Secrets() bool { return r.hides }
