package promisetest

import (
	"image"
	"slices"
	"testing"
)

type Point struct{ X int }

func TestTypesOfOneNameKeepTheirOwnFields(t *testing.T) {
	type both struct {
		Ours   Point
		Theirs image.Point
	}
	now := slices.Sorted(slices.Values(Fields(t, both{})))
	want := []string{
		"Point@image.X {integer}", "Point@image.Y {integer}", "Point@promisetest.X {integer}",
		"both.Ours {Point@promisetest}", "both.Theirs {Point@image}",
	}
	if !slices.Equal(now, want) {
		t.Errorf("got %q", now)
	}
	for recorded, kept := range map[string]bool{"Point.X {integer}": true, "both.Ours {Point}": true, "Point@promisetest.Y {integer}": false} {
		if keeps(now, recorded) != kept {
			t.Errorf("%s is kept: %v", recorded, !kept)
		}
	}
}
