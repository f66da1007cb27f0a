package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func TestModelsAreCleanedUpUnlessHeldAndSurviveABackup(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		db, ctx := storetest.Open(t, location), t.Context()
		const file = "lusory\x00\xff"
		err := errors.Join(
			db.AddStudy(ctx, store.Study{ID: "open"}, []byte("{}")), db.AddStudy(ctx, store.Study{ID: "gone"}, []byte("{}")),
			db.PutModel(ctx, "own", file, store.OwnerHolds, "own name"), db.PutModel(ctx, "old", file, "", "old name"), db.PutModel(ctx, "used", file, ""),
			db.HoldModel(ctx, "open", "held", file), db.HoldModel(ctx, "gone", "released", file), db.DeleteStudy(ctx, "gone"))
		var others []string
		for n := range store.MaxCachedModels - 2 {
			others = append(others, fmt.Sprintf("('%d', 'x', 2)", n))
		}
		storetest.Execute(t, location, `UPDATE models SET used = 1; INSERT INTO models (id, body, used) VALUES `+strings.Join(others, ","))
		_, readErr := db.Model(ctx, "used")
		var backup bytes.Buffer
		err = errors.Join(err, readErr, db.PutModel(ctx, "new", file, ""))
		_, backupErr := store.Backup(ctx, location, &backup)
		copied := storetest.SQLite(t)
		if _, restoreErr := store.Restore(ctx, copied, &backup); errors.Join(err, backupErr, restoreErr) != nil {
			t.Fatal(err, backupErr, restoreErr)
		}
		db = storetest.Open(t, copied)
		for id, kept := range map[string]bool{"own": true, "held": true, "used": true, "new": true, "old": false, "released": false} {
			if got, err := db.Model(ctx, id); kept && got != file || !kept && !errors.Is(err, store.ErrNotFound) {
				t.Errorf("the model %s is %q: %v", id, got, err)
			}
		}
		for name, want := range map[string]string{"own name": "own", "old name": ""} {
			if id, _ := db.ModelNamed(ctx, name); id != want {
				t.Errorf("%s leads to %q", name, id)
			}
		}
	})
}
