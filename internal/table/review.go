package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"lusory.example/bot"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/review"
	"lusory.example/internal/store"
)

const (
	reviewLimit = 5 * time.Minute
	// reviewGrace is how long a job's outcome stays in memory, for those who poll it.
	reviewGrace = time.Minute
)

// A reviewJob is a review that is not, or not yet, in the store. The hub's mutex
// guards it.
type reviewJob struct {
	progress api.ReviewProgress
	err      error
}

func (h *Hub) reviewsRunning() (running int) {
	for _, job := range h.reviews {
		if !job.progress.Done && job.err == nil {
			running++
		}
	}
	return running
}

// Review returns a finished game's review as far as it has come, and starts it if
// nobody has.
func (h *Hub) Review(ctx context.Context, id string, c Caller) (api.ReviewProgress, error) {
	var match *record.Match // a finished one never changes, so it is read without the lock
	err := h.visit(ctx, id, c, func(t *live, _ access) error {
		match = t.match
		if err := t.checkOver("the review"); err != nil {
			return err
		}
		if _, err := bot.New(adviser, match.Ruleset, 0); err != nil {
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
	job := new(reviewJob)
	h.reviews[id] = job
	h.background.Go(func() { h.runReview(id, job, match) })
	return job.progress, nil
}

func (h *Hub) runReview(id string, job *reviewJob, match *record.Match) {
	report := func(r review.Review, done bool, err error) {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		job.progress, job.err = api.ReviewProgress{Done: done, Progress: r.Done, Review: &r}, err
	}
	ctx, cancel := context.WithTimeout(h.ctx, reviewLimit)
	defer cancel()
	result, err := reviewSafely(ctx, match, func(r review.Review) { report(r, false, nil) })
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
	// The seed is that of "lusory review", so both give the same.
	return review.Run(ctx, match, review.Options{Seed: 1, Progress: progress})
}
