// Package review goes over a finished game: each player's winning chances, the
// turning points, and the moves that a strong bot would not have made.
package review

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/record"
)

// A Review is what is known of a game so far. Moves are numbered from 1.
type Review struct {
	Done          float64        `json:"-"`       // the share of the work, from 0 to 1
	Start         []float64      `json:"start"`   // each seat's chance before the first move
	Chances       [][]float64    `json:"chances"` // and after each move
	Mistakes      []Mistake      `json:"mistakes"`
	TurningPoints []TurningPoint `json:"turning_points"`
}

// A Choice compares a whole decision with the one that a strong bot preferred, knowing
// only what the player knew. Commas separate the moves of one decision.
type Choice struct {
	Step        int       `json:"step"` // the number of the decision's first move
	Seat        game.Seat `json:"seat"`
	Played      string    `json:"played"`
	Better      string    `json:"better"`
	PlayedLabel string    `json:"played_label"`
	BetterLabel string    `json:"better_label"`
}

// A Mistake is a choice that clearly cost winning chances.
type Mistake struct {
	Choice
	Cost   float64 `json:"cost"`
	Margin float64 `json:"margin"` // at 95%, of the simulations' noise; the bots may misjudge by more
}

// A TurningPoint is a decision over which the chances swung. Its Better is empty if
// the bot had nothing else to prefer.
type TurningPoint struct {
	Choice
	LastStep int       `json:"last_step"` // the number of the decision's last move
	Gainer   game.Seat `json:"gainer"`    // whose chances rose most
	Swing    float64   `json:"swing"`     // and by how much; below 0 if all players' common chance fell
	Cause    string    `json:"cause" jsonschema:"enum=mistake,enum=luck,enum=play"`
}

// Options tune a review. The result depends on the seed and the effort alone.
type Options struct {
	Workers int // every core if 0
	Seed    uint64
	// Effort scales the thinking; 1 if 0. At 1 a whole game gets as much as the hard
	// bot spends on 48 moves.
	Effort float64
	// Progress receives the review as it grows, on one goroutine at a time.
	Progress func(Review)
}

// A reviewer holds one review's work. The mutex guards what the workers find.
type reviewer struct {
	Options
	match     *record.Match
	hard      int // the simulations of one hard move, times the effort
	decisions []*decision

	mutex sync.Mutex
	start []float64
	done  float64
}

// Run reviews a match, which it only reads. If ctx ends it returns what it has, with
// the context's error.
func Run(ctx context.Context, match *record.Match, options Options) (Review, error) {
	if _, err := bot.New("hard", match.Ruleset, 0); err != nil {
		return Review{}, err
	}
	r := &reviewer{Options: options, match: match}
	r.hard, _ = bot.Simulations("hard", match.Ruleset.Game)
	if r.Effort > 0 {
		r.hard = int(float64(r.hard) * r.Effort)
	}
	if r.Workers < 1 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	for _, stage := range []func(context.Context) error{r.gather, r.sketch, r.screen, r.chart, r.confirm, r.explain} {
		if err := stage(ctx); err != nil {
			return r.snapshot(), err
		}
	}
	r.done = 1
	return r.snapshot(), nil
}

// A stage is one pass over some of the game.
type stage struct {
	stream uint64  // of the seed
	effort float64 // in hard moves, for all its tasks together
	most   float64 // in hard moves, for one task
}

var (
	sketching  = stage{stream: 1, effort: 1, most: 0.1}
	screening  = stage{stream: 2, effort: 15, most: 1}
	charting   = stage{stream: 3, effort: 10, most: 0.5}
	confirming = stage{stream: 4, effort: 16, most: 2}
	explaining = stage{stream: 5, effort: 6, most: 1}
)

const totalEffort = 48

// each runs a stage's tasks on the workers, each with a bot of its own. A task
// returns a function that stores its findings under the mutex.
func (r *reviewer) each(ctx context.Context, s stage, tasks int, task func(i int, b *bot.Bot) (keep func())) error {
	simulations := min(max(int(float64(r.hard)*min(s.effort/float64(max(tasks, 1)), s.most)), 8), bot.MaxSimulations)
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(r.Workers)
	for i := 0; i < tasks && groupCtx.Err() == nil; i++ {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("the rules of %s failed during the review: %v", r.match.Ruleset.Game.Name, cause)
				}
			}()
			b, err := bot.New(fmt.Sprint("search:", simulations), r.match.Ruleset, game.Seed(r.Seed+s.stream<<32, uint64(i)))
			if err != nil {
				return err
			}
			keep := task(i, b)
			if err := ctx.Err(); err != nil {
				return err
			}
			r.mutex.Lock()
			defer r.mutex.Unlock()
			keep()
			r.advance(s.effort / totalEffort / float64(tasks))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// advance reports progress at every fiftieth of the work.
func (r *reviewer) advance(part float64) {
	before := r.done
	r.done = min(r.done+part, 0.99)
	if r.Progress != nil && int(r.done*50) > int(before*50) {
		r.Progress(r.snapshot())
	}
}

func (r *reviewer) snapshot() Review {
	players := r.match.Ruleset.Players
	review := Review{Done: r.done, Start: r.start, Chances: [][]float64{}, Mistakes: []Mistake{}, TurningPoints: []TurningPoint{}}
	if r.start == nil {
		review.Start = slices.Repeat([]float64{1 / float64(players)}, players)
		if r.match.Ruleset.Together() {
			review.Start = slices.Repeat([]float64{0.5}, players)
		}
	}
	latest := review.Start
	for _, d := range r.decisions {
		for len(review.Chances) < d.last-1 {
			review.Chances = append(review.Chances, latest)
		}
		if d.chances != nil {
			latest = d.chances
		}
		review.Chances = append(review.Chances, latest)
		if d.mistake != nil {
			review.Mistakes = append(review.Mistakes, *d.mistake)
		}
		if d.turn != nil {
			review.TurningPoints = append(review.TurningPoints, *d.turn)
		}
	}
	return review
}
