package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"net"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"lusory.example/internal/server"
	"lusory.example/internal/table"
	"lusory.example/internal/teach"
)

type serveFlags struct {
	addr, db, publicURL string
	log                 logFlags
	expiryDays          int
	tables              table.Options
	limits              server.Limits
	learning            server.Learning
}

func (f *serveFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.addr, "addr", "", "listen on `HOST:PORT` (default "+usualAddress+", or a free port if that is taken)")
	databaseFlag(cmd, &f.db)
	cmd.Flags().StringVar(&f.publicURL, "public-url", "", "the `URL` at which people reach the server through a proxy")
	cmd.Flags().DurationVar(&f.tables.Pace, "bot-pace", table.DefaultPace, "the `TIME` that a bot takes over a decision at a new table")
	f.log.add(cmd, "request")
	// A limit stays 0 unless it is set, so that the server can tell a set limit from a default.
	limit := func(into *int, name string, usual int, help string) {
		const most = 10_000_000
		numberFlag(cmd, into, name, 0, 1, most, fmt.Sprintf("%s (default %d)", help, usual))
	}
	usual := server.DefaultLimits
	limit(&f.limits.RequestsASecond, "max-requests", usual.RequestsASecond, "requests a second from one client")
	limit(&f.limits.TablesAnHour, "max-tables", usual.TablesAnHour, "new tables an hour from one client")
	limit(&f.limits.ConnectionsAClient, "max-client-connections", usual.ConnectionsAClient, "connections from one client")
	limit(&f.limits.Connections, "max-connections", usual.Connections, "connections in all")
	limit(&f.tables.MaxThinking, "max-thinking", table.DefaultMaxThinking, "long bot searches at once")
	limit(&f.tables.MaxReviews, "max-reviews", table.DefaultMaxReviews, "reviews in progress at once")
	limit(&f.tables.MaxLongGames, "max-long-games", table.DefaultMaxLongGames, "very long games in memory at once")
	numberFlag(cmd, &f.expiryDays, "expire-days", 0, 0, 36_500, "delete a visitor's table after so many days without a change (default 0, never)")
	numberFlag(cmd, &f.learning.Cores, "learn-cores", max(runtime.GOMAXPROCS(0)/2, 1), 0, 1024, "how many cores teach the bots your prototypes in the background; 0 for none")
	numberFlag(cmd, &f.learning.Games, "learn-games", 0, 1, teach.MaxGames, "train bots for only this many games")
}

func (a *app) serverConfig(f *serveFlags) (config server.Config, err error) {
	const slowestPace = 10 * time.Second
	if f.tables.Pace < 0 || f.tables.Pace > slowestPace {
		return config, wrongUsef("--bot-pace=%v: must be 0 to %v", f.tables.Pace, slowestPace)
	}
	if _, _, err := net.SplitHostPort(cmp.Or(f.addr, usualAddress)); err != nil {
		return config, wrongUsef("--addr=%s: must be HOST:PORT, such as %s, or :PORT for every network", f.addr, usualAddress)
	}
	f.tables.Expiry = time.Duration(f.expiryDays) * 24 * time.Hour
	config = server.Config{Games: a.games, Version: version(), Tables: f.tables, Limits: f.limits, Learning: f.learning}
	if folder, err := modelFolder(); err == nil {
		config.Learning.Folder = folder
	}
	if config.PublicURL, err = publicURL(f.publicURL); err != nil {
		return config, err
	}
	if config.Log, err = f.log.open(a.status); err != nil {
		return config, err
	}
	config.Page, err = fs.Sub(a.page, "web/dist")
	return config, err
}
