package store_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func change(table string, version int) store.Change {
	c := store.Change{Table: table, Version: version, Entry: fmt.Appendf(nil, `{"n": %d}`, version), At: time.UnixMilli(1000)}
	if version == 1 {
		c.Rules = &store.Rules{ID: "rules", Body: []byte(`{"game": "é"}`)}
		c.Listing = &store.Listing{Body: []byte(`{}`), Devices: []string{"device"}}
	}
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func TestOneOfRacingChangesWinsAndSpoilsNoOther(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		stores := []*store.Store{storetest.Open(t, location), storetest.Open(t, location)}
		const tables, racers, versions = 10, 4, 3
		for version := 1; version <= versions; version++ {
			var wins [tables]atomic.Int32
			var racing sync.WaitGroup
			for i := range tables * racers {
				racing.Go(func() {
					switch err := stores[i/tables%2].Append(t.Context(), change(fmt.Sprint(i%tables), version)); {
					case err == nil:
						wins[i%tables].Add(1)
					case !errors.Is(err, store.ErrConflict):
						t.Error(err)
					}
				})
			}
			racing.Wait()
			for table := range wins {
				if n := wins[table].Load(); n != 1 {
					t.Fatalf("version %d of table %d had %d winners", version, table, n)
				}
			}
		}
		journal, err := stores[0].Journal(t.Context(), "7", 1)
		if got := string(bytes.Join(journal.Entries, nil)); err != nil || got != `{"n": 2}{"n": 3}` {
			t.Errorf("the journal is %s: %v", got, err)
		}
	})
}

func TestADeletedTableTakesNoChange(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx := storetest.Open(t, location), t.Context()
		must(t, s.Append(ctx, change("a", 1)))
		must(t, s.DeleteTable(ctx, "a"))
		wantError(t, s.Append(ctx, change("a", 2)), store.ErrConflict.Error())
		_, err := s.Journal(ctx, "a", 0)
		wantError(t, err, store.ErrNotFound.Error())
		must(t, s.Append(ctx, change("a", 1))) // its entries are gone too
	})
}

func TestOnlyTablesWithoutALeaseAreAdopted(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx := storetest.Open(t, location), t.Context()
		for _, holder := range []string{"", "alive", "silent"} {
			c := change("of "+holder, 1)
			c.Holder = holder
			must(t, errors.Join(s.Append(ctx, c), s.Renew(ctx, holder)))
		}
		storetest.Execute(t, location, fmt.Sprintf(`UPDATE servers SET seen = seen - %d WHERE id = 'silent'`, store.Lease.Milliseconds()+1))
		if held, err := s.Adopt(ctx, "heir"); err != nil || !slices.Equal(held, []string{"of silent"}) {
			t.Fatalf("the heir holds %q: %v", held, err)
		}
		late := change("of silent", 2)
		late.HeldBy = "silent"
		wantError(t, s.Append(ctx, late), store.ErrConflict.Error())
		late.HeldBy = "heir"
		must(t, s.Append(ctx, late))
	})
}

func TestChangesAreAnnouncedToOtherServers(t *testing.T) {
	location := storetest.Postgres(t)
	writer, listener := storetest.Open(t, location), storetest.Open(t, location)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	var writing sync.WaitGroup
	writing.Go(func() { // until the listener is there to hear one
		for version := 1; ctx.Err() == nil; version++ {
			_ = writer.Append(ctx, change("announced", version))
		}
	})
	err := listener.Listen(ctx, func(n store.Notice) {
		if n.Table == "announced" && n.Version > 0 {
			cancel()
		}
	})
	writing.Wait()
	if !errors.Is(ctx.Err(), context.Canceled) {
		t.Errorf("no notice came: %v", err)
	}
}

func TestServersMayStartTogether(t *testing.T) {
	location := storetest.Postgres(t)
	var starting sync.WaitGroup
	for range 3 {
		starting.Go(func() {
			s, err := store.Open(t.Context(), location)
			if err != nil {
				t.Error(err)
				return
			}
			s.Close()
		})
	}
	starting.Wait()
}

func backUp(t *testing.T, location string) []byte {
	t.Helper()
	var backup bytes.Buffer
	_, err := store.Backup(t.Context(), location, &backup)
	must(t, err)
	return backup.Bytes()
}

func TestADatabaseFromANewerVersionIsRefusedUntouched(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		storetest.Open(t, location).Close()
		storetest.Execute(t, location, `INSERT INTO lusory_migrations (version_id, is_applied) VALUES (9999, true)`)
		rows := backUp(t, location)
		file, _ := os.ReadFile(location) // nothing, on PostgreSQL
		_, err := store.Open(t.Context(), location)
		wantError(t, err, "newer Lusory (schema 9999")
		if after, _ := os.ReadFile(location); !bytes.Equal(after, file) || !bytes.Equal(backUp(t, location), rows) {
			t.Error("the database has changed")
		}
		for words, backup := range map[string][]byte{"(schema 9999": rows, "(format 2": []byte(`{"schema": "any shape", "lusory_backup": 2}`)} {
			target := storetest.SQLite(t)
			_, err = store.Restore(t.Context(), target, bytes.NewReader(backup))
			wantError(t, err, "newer Lusory "+words)
			if _, err := os.Stat(target); err == nil {
				t.Error("a refused restore has made a database")
			}
		}
	})
}

func TestAFileThatIsNotOursIsLeftAlone(t *testing.T) {
	text, foreign := storetest.SQLite(t), storetest.SQLite(t)
	must(t, os.WriteFile(text, []byte("a shopping list, and not a database"), 0o600))
	storetest.Execute(t, foreign, `CREATE TABLE recipes (name TEXT)`)
	for path, words := range map[string]string{text: "not a database", foreign: `"recipes"`, "mysql://host/db": "postgres://"} {
		before, _ := os.ReadFile(path)
		_, err := store.Open(t.Context(), path)
		wantError(t, err, words)
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s has changed", path)
		}
	}
}

func TestAPathMayHoldAnyCharacter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my games #1", "50% é&.db")
	must(t, storetest.Open(t, path).Append(t.Context(), change("a", 1)))
	if info, err := os.Stat(path + "-wal"); err != nil || info.Size() == 0 {
		t.Errorf("the change went elsewhere: %v", err)
	}
}

func TestABackupCarriesEveryType(t *testing.T) {
	const later = `ALTER TABLE owners ADD COLUMN words TEXT; ALTER TABLE owners ADD COLUMN share DOUBLE PRECISION;
		ALTER TABLE owners ADD COLUMN picture BYTEA`
	storetest.Each(t, func(t *testing.T, via string) {
		from, to := storetest.SQLite(t), storetest.SQLite(t)
		s := storetest.Open(t, from)
		for version := 1; version <= 100; version++ {
			must(t, s.Append(t.Context(), change("a", version)))
		}
		for _, location := range []string{from, via, to} {
			storetest.Open(t, location)
			storetest.Execute(t, location, later)
		}
		storetest.Execute(t, from, `INSERT INTO owners VALUES ('a', 9007199254740993, '12', 0.1, x'00ff'), ('b', 9007199254740994, NULL, 2, NULL)`)
		first := backUp(t, from)

		damaged := bytes.Clone(first)
		damaged[len(damaged)-6]++
		for words, backup := range map[string][]byte{"cut short": first[:len(first)-40], "checksum": damaged, "not a file made by": []byte("{}")} {
			_, err := store.Restore(t.Context(), via, bytes.NewReader(backup))
			wantError(t, err, words)
		}
		_, err := store.Restore(t.Context(), via, bytes.NewReader(first))
		must(t, err)
		unzipped, err := gzip.NewReader(bytes.NewReader(backUp(t, via)))
		must(t, err)
		_, err = store.Restore(t.Context(), to, unzipped)
		must(t, err)
		if !bytes.Equal(backUp(t, to), first) {
			t.Error("two restores did not give the first database back")
		}
	})
}

// BenchmarkAppend measures the database's cost of a move, alone and among 200 tables.
func BenchmarkAppend(b *testing.B) {
	for _, kind := range []string{"sqlite", "postgres"} {
		for _, tables := range []int{1, 200} {
			b.Run(fmt.Sprintf("%s/%d", kind, tables), func(b *testing.B) {
				location := storetest.SQLite(b)
				if kind == "postgres" {
					location = storetest.Postgres(b)
				}
				s := storetest.Open(b, location)
				var left atomic.Int64
				var playing sync.WaitGroup
				left.Store(int64(b.N))
				b.ResetTimer()
				for table := range tables {
					playing.Go(func() {
						for version := 1; left.Add(-1) >= 0; version++ {
							if err := s.Append(context.Background(), change(fmt.Sprint(table), version)); err != nil {
								b.Error(err)
								return
							}
						}
					})
				}
				playing.Wait()
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
			})
		}
	}
}
