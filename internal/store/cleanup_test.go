package store_test

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func TestRulesGoWithTheirLastTable(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx := storetest.Open(t, location), t.Context()
		must(t, s.Append(ctx, change("a", 1)))
		must(t, s.Append(ctx, change("b", 1)))
		storetest.Execute(t, location, `INSERT INTO rules VALUES ('left over', '{}')`)
		must(t, s.DeleteTable(ctx, "a"))
		must(t, s.DeleteUnusedRules(ctx))
		_, err := s.Rules(ctx, "left over")
		wantError(t, err, "not found")
		_, err = s.Rules(ctx, "rules")
		must(t, err)
		must(t, s.DeleteTable(ctx, "b"))
		_, err = s.Rules(ctx, "rules")
		wantError(t, err, "not found")
	})
}

func TestANewTableKeepsItsRulesWhileAnotherServerDeletes(t *testing.T) {
	location := storetest.Postgres(t)
	maker, cleaner := storetest.Open(t, location), storetest.Open(t, location)
	ctx, stop := context.WithCancel(t.Context())
	var cleaning sync.WaitGroup
	defer cleaning.Wait()
	defer stop()
	cleaning.Go(func() {
		for ctx.Err() == nil {
			_ = cleaner.DeleteUnusedRules(ctx)
		}
	})
	for i := range 60 {
		id := fmt.Sprint(i)
		must(t, maker.Append(ctx, change(id, 1)))
		_, err := maker.Rules(ctx, "rules")
		must(t, err)
		_, err = maker.Pool().Exec(ctx, `DELETE FROM tables WHERE id = $1`, id)
		must(t, err)
	}
}

func TestATableThatHasJustChangedIsNotDeletedAsIdle(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, ctx, since := storetest.Open(t, location), t.Context(), time.UnixMilli(2000)
		first, second := change("a", 1), change("a", 2)
		first.Visitor, second.At = true, since
		must(t, s.Append(ctx, first))
		must(t, s.Append(ctx, change("the owner's", 1)))
		if idle, err := s.IdleVisitorTables(ctx, since, 10); err != nil || !slices.Equal(idle, []string{"a"}) {
			t.Fatalf("the idle tables are %q: %v", idle, err)
		}
		must(t, s.Append(ctx, second))
		wantError(t, s.DeleteIdleTable(ctx, "a", since), "not found")
		_, err := s.Journal(ctx, "a", 0)
		must(t, err)
	})
}

func TestABackupLeavesOtherProgramsTablesAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		must(t, storetest.Open(t, location).Append(t.Context(), change("a", 1)))
		clean := backUp(t, location)
		const foreign = `CREATE TABLE invoices (amount BIGINT); INSERT INTO invoices VALUES (5)`
		storetest.Execute(t, location, foreign)
		if !bytes.Equal(backUp(t, location), clean) {
			t.Error("the backup took in another program's table")
		}
		if store.IsPostgres(location) {
			target := storetest.Postgres(t)
			storetest.Execute(t, target, foreign)
			_, err := store.Restore(t.Context(), target, bytes.NewReader(clean))
			must(t, err)
		}
	})
}

// The first release wrote this, from a schema that it shared with another program.
const mixedBackup = `{"lusory_backup":1,"schema":1}
{"table":"invoices","columns":["amount","paid","lines"]}
{"row":["12.50",true,{"base64":"W10="}]}
{"table":"owners","columns":["hash","created"]}
{"row":["x",1]}
{"table":"no_columns"}
{}
{"end":true}`

func TestAnOldBackupWithOtherProgramsTablesRestores(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		storetest.Open(t, location).Close() // a server was started here, so the schema is a later one
		done, err := store.Restore(t.Context(), location, strings.NewReader(mixedBackup))
		must(t, err)
		s := storetest.Open(t, location)
		if has, _ := s.HasOwner(t.Context()); !has || fmt.Sprint(done) != "{1 [invoices no_columns]}" {
			t.Errorf("the restore did %+v", done)
		}
		must(t, s.Append(t.Context(), change("a", 1)))
	})
}

func TestPostgresSettingsNeverBecomeAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const settings = "host=127.0.0.1 port=x dbname=lusory"
	_, err := store.Open(t.Context(), settings)
	wantError(t, err, "invalid port")
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("it made %v", files)
	}
	storetest.Open(t, "./"+settings).Close()
	_, err = store.Open(t.Context(), settings)
	wantError(t, err, "put ./ before the name")

	u, _ := url.Parse(storetest.Postgres(t))
	password, _ := u.User.Password()
	s := storetest.Open(t, fmt.Sprintf("host=%s port=%s user=%s password='%s' dbname=%s search_path=%s",
		u.Hostname(), u.Port(), u.User.Username(), password, u.Path[1:], u.Query().Get("search_path")))
	if !s.Shared() {
		t.Error("that is not PostgreSQL")
	}
}
