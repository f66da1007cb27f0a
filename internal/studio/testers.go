package studio

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"lusory.example/internal/store"
)

// OpenToTesters gives an item its testers' link, or takes that away for good.
func (s Studio) OpenToTesters(ctx context.Context, name string, open bool) (Item, error) {
	token := ""
	if open {
		token = strings.ToLower(rand.Text())
	}
	if _, err := s.item(ctx, name); err != nil {
		return Item{}, err
	}
	if err := s.Store.OpenToTesters(ctx, name, token); err != nil {
		return Item{}, err
	}
	return s.Item(ctx, name)
}

// ForTesters returns what a testers' link plays. Its errors tell nothing of the files.
func (s Studio) ForTesters(ctx context.Context, token string) (Play, error) {
	errNoLink := Missing{errors.New("this link does not work, or no longer does: ask the designer for a new one")}
	if strings.Trim(token, "abcdefghijklmnopqrstuvwxyz234567") != "" {
		return Play{}, errNoLink
	}
	item, err := s.Store.TestedItem(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return Play{}, errNoLink
	}
	if err != nil {
		return Play{}, err
	}
	errNoVersion := refuse("the designer has no version that can be played yet")
	good := goodOf(item)
	if good == 0 {
		return Play{}, errNoVersion
	}
	p, err := s.Play(ctx, item.Name, good)
	if errors.As(err, new(Refusal)) {
		err = errNoVersion
	}
	return p, err
}
