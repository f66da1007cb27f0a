package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"lusory.example/bot"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/review"
	"lusory.example/internal/store"
)

const (
	reviewLimit = 5 * time.Minute // after which a review is stopped
	// reviewGrace is how long a job's outcome stays in memory, for those who poll it.
	reviewGrace = time.Minute
)

// A reviewJob is a review that is in progress or has just ended. The hub's mutex guards it.
type reviewJob struct {
	client   string // who started it
	cancel   context.CancelFunc
	progress api.ReviewProgress
	err      error
}

func (job *reviewJob) running() bool { return !job.progress.Done && job.err == nil }

func (h *Hub) reviewsRunning() (running int) {
	for _, job := range h.reviews {
		if job.running() {
			running++
		}
	}
	return running
}

// Review returns a finished game's review as far as it has come, and starts it if
// nobody has.
func (h *Hub) Review(ctx context.Context, id string, c Caller) (api.ReviewProgress, error) {
	var match *record.Match // a finished one never changes, so it is read without the lock
	var rules *ruleset
	err := h.visit(ctx, id, c, func(t *liveTable, _ access) error {
		match, rules = t.match, t.rules
		if err := t.checkOver("the review"); err != nil {
			return err
		}
		// A game that is run by hand has no bots, and a review needs one.
		if _, err := bot.New(hintLevel, match.Ruleset, 0); err != nil {
			return refuse(Untimely, "this game has no review: %v", err)
		}
		return nil
	})
	if err != nil {
		return api.ReviewProgress{}, err
	}
	stored, err := h.store.Review(ctx, id)
	if err == nil {
		done := api.ReviewProgress{Done: true, Progress: 1}
		err := json.Unmarshal(stored, &done.Review)
		return done, err
	}
	if !errors.Is(err, store.ErrNotFound) {
		return api.ReviewProgress{}, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if job := h.reviews[id]; job != nil {
		return job.progress, job.err
	}
	if h.closed || h.reviewsRunning() >= h.options.MaxReviews {
		return api.ReviewProgress{}, refuse(Limited, "the server is busy with %d other reviews: try again shortly", h.options.MaxReviews)
	}
	for _, other := range h.reviews {
		if other.running() && other.client == c.Client && c.Client != "" && !c.Owner {
			return api.ReviewProgress{}, refuse(Limited, "the server is busy with another of your reviews: this one can start when that ends")
		}
	}
	jobCtx, cancel := context.WithTimeout(h.ctx, reviewLimit)
	job := &reviewJob{client: c.Client, cancel: cancel}
	h.reviews[id] = job
	h.background.Go(func() {
		taught := *match
		_, taught.Ruleset = h.forBot(jobCtx, hintLevel, rules)
		h.runReview(jobCtx, id, job, &taught)
	})
	return job.progress, nil
}

// cancelReview stops the review of a table that has been deleted.
func (h *Hub) cancelReview(id string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if job := h.reviews[id]; job != nil {
		job.cancel()
	}
}

func (h *Hub) runReview(ctx context.Context, id string, job *reviewJob, match *record.Match) {
	report := func(r review.Review, done bool, err error) {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		job.progress, job.err = api.ReviewProgress{Done: done, Progress: r.Done, Review: &r}, err
	}
	defer job.cancel()
	var result review.Review
	// The table may have been deleted before the job was there to be cancelled. This asks
	// for no entries, and only finds out whether the table exists.
	_, err := h.store.Journal(ctx, id, math.MaxInt32)
	if !errors.Is(err, store.ErrNotFound) {
		result, err = reviewSafely(ctx, match, func(r review.Review) { report(r, false, nil) })
	}
	if err != nil {
		report(result, false, refuse(Broken, "the review failed: %v", err))
	} else {
		body, err := json.Marshal(result)
		if err == nil {
			err = h.store.SaveReview(ctx, id, body)
		}
		if err != nil {
			h.log.Warn("a review was not stored", "table", id, "cause", err)
		}
		report(result, true, nil)
	}
	sleepUntil(h.ctx, time.Now().Add(reviewGrace))
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.reviews, id)
}

func reviewSafely(ctx context.Context, match *record.Match, progress func(review.Review)) (r review.Review, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules failed: %v", cause)
		}
	}()
	// The seed is that of "lusory review", so both give the same review.
	return review.Run(ctx, match, review.Options{Seed: 1, Progress: progress})
}
