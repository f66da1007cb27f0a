package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/game"
	"lusory.example/internal/server"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
)

const usualAddress = "127.0.0.1:5879"

type serveFlags struct {
	addr, db, publicURL string
	logFormat, logLevel string
	tables              table.Options
	limits              server.Limits
}

func (f *serveFlags) add(flags *pflag.FlagSet) {
	flags.StringVar(&f.addr, "addr", "", "listen on `HOST:PORT` (default "+usualAddress+", or a free port if that is taken)")
	addDatabaseFlag(flags, &f.db)
	flags.StringVar(&f.publicURL, "public-url", "", "the `URL` at which people reach the server through a proxy")
	flags.DurationVar(&f.tables.Pace, "bot-pace", table.DefaultPace, "how long a bot takes over a decision at a new table")
	flags.StringVar(&f.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&f.logLevel, "log-level", "info", "debug, which logs every request, info, warn or error")
	for _, l := range f.countFlags() {
		flags.IntVar(l.value, l.name, l.usual, l.help)
	}
}

type countFlag struct {
	name  string
	value *int
	usual int
	help  string
}

func (f *serveFlags) countFlags() []countFlag {
	usual := server.DefaultLimits
	return []countFlag{
		{"max-requests", &f.limits.RequestsASecond, usual.RequestsASecond, "requests a second from one client"},
		{"max-tables", &f.limits.TablesAnHour, usual.TablesAnHour, "new tables an hour from one client"},
		{"max-client-connections", &f.limits.ConnectionsAClient, usual.ConnectionsAClient, "connections from one client"},
		{"max-connections", &f.limits.Connections, usual.Connections, "connections in all"},
		{"max-thinking", &f.tables.MaxThinking, table.DefaultMaxThinking, "long bot searches at once"},
		{"max-reviews", &f.tables.MaxReviews, table.DefaultMaxReviews, "reviews in progress at once"},
	}
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server",
		Long: "Run the server, on loopback unless --addr says otherwise.\n" +
			"Each flag can also be set in the environment: --public-url as LUSORY_PUBLIC_URL.",
		Example: "  lusory serve --addr :8080\n  lusory serve --db postgres://lusory@db/lusory --public-url https://play.example.org",
		Args:    arguments(0, 0),
	}
	a.serveOn(cmd, false)
	return cmd
}

// serveOn makes a command run the server, and open the browser if asked.
func (a *app) serveOn(cmd *cobra.Command, browse bool) {
	var flags serveFlags
	own := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	flags.add(own)
	if browse {
		// The first help page is for choosing a command. "serve" lists these.
		own.VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	}
	cmd.Flags().AddFlagSet(own)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := readEnvironment(own); err != nil {
			return err
		}
		config, err := a.serverConfig(&flags, own)
		if err != nil {
			return wrongUse(err)
		}
		return a.serve(cmd.Context(), &flags, config, browse)
	}
}

// readEnvironment sets the flags that were not given from LUSORY_NAME variables.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "LUSORY_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !f.Changed && err == nil {
			if err = flags.Set(f.Name, value); err != nil {
				err = wrongUsef("%s: %w", name, err)
			}
		}
	})
	return err
}

func (a *app) serverConfig(f *serveFlags, given *pflag.FlagSet) (config server.Config, err error) {
	const mostCount, slowestPace = 10_000_000, 10 * time.Second
	for _, l := range f.countFlags() {
		if *l.value < 1 || *l.value > mostCount {
			return config, fmt.Errorf("%s=%d: must be 1 to %d", l.name, *l.value, mostCount)
		}
		if !given.Changed(l.name) {
			*l.value = 0 // the server tells a default from a limit that was set
		}
	}
	if f.tables.Pace < 0 || f.tables.Pace > slowestPace {
		return config, fmt.Errorf("bot-pace=%v: must be 0 to %v", f.tables.Pace, slowestPace)
	}
	if _, _, err := net.SplitHostPort(cmp.Or(f.addr, usualAddress)); err != nil {
		return config, fmt.Errorf("addr=%s: must be HOST:PORT, such as %s, or :PORT for every network", f.addr, usualAddress)
	}
	config = server.Config{Games: a.games, Version: version(), Tables: f.tables, Limits: f.limits}
	if config.PublicURL, err = parsePublicURL(f.publicURL); err != nil {
		return config, err
	}
	if config.Log, err = a.newLog(f.logFormat, f.logLevel); err != nil {
		return config, err
	}
	config.Page, err = fs.Sub(a.page, "web/dist")
	return config, err
}

// parsePublicURL writes a URL as browsers do in an Origin header.
func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
		return nil, fmt.Errorf("public-url=%s: must be a URL with no path, such as https://play.example.org", text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(strings.ToLower(u.Host), usualPort)}, nil
}

func (a *app) newLog(format, level string) (*slog.Logger, error) {
	var least slog.Level
	if least.UnmarshalText([]byte(level)) != nil {
		return nil, game.Unknown("log level", level, []string{"debug", "info", "warn", "error"})
	}
	options := &slog.HandlerOptions{Level: least}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(a.status, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(a.status, options)), nil
	}
	return nil, game.Unknown("log format", format, []string{"text", "json"})
}

func (a *app) serve(ctx context.Context, f *serveFlags, config server.Config, browse bool) error {
	location, err := databaseLocation(f.db)
	if err != nil {
		return err
	}
	claim, err := claimDatabase(location)
	if errors.Is(err, errInUse) && browse {
		return a.openRunning(ctx, location)
	}
	if err != nil {
		return err
	}
	defer claim.release()
	if config.Store, err = store.Open(ctx, location); err != nil {
		return err
	}
	defer config.Store.Close()
	listener, err := listen(f.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	local := localURL(listener)
	base := local
	if config.PublicURL != nil {
		base = config.PublicURL.String()
	}
	fmt.Fprintln(a.out, "Lusory is serving", local)
	// Neither of these is worth refusing to serve for, as on a full disk.
	link, err := a.greetOwner(ctx, config.Store, base, browse)
	if err = errors.Join(err, claim.publish(base)); err != nil {
		config.Log.Warn("serving all the same", "cause", err)
	}
	if browse {
		fmt.Fprintln(a.status, "Press Ctrl-C to stop. Your games are saved.")
		go a.openBrowser(cmp.Or(link, base))
	}
	return server.New(config).Serve(ctx, listener)
}

// greetOwner prints an owner link. Only a token's hash is stored, so each start makes
// another. A shared database's servers keep theirs out of the logs after the first.
func (a *app) greetOwner(ctx context.Context, db *store.Store, base string, browse bool) (string, error) {
	if db.Shared() && !browse {
		if has, err := db.HasOwner(ctx); has || err != nil {
			return "", err
		}
	}
	token, err := db.IssueOwnerToken(ctx, false)
	if err != nil {
		return "", fmt.Errorf("no owner link was made: %w", err)
	}
	link := server.OwnerLink(base, token)
	fmt.Fprintln(a.out, "Owner link, to keep to yourself:", link)
	return link, nil
}

// openRunning sends the browser to the server that already has the database.
func (a *app) openRunning(ctx context.Context, location string) error {
	base := runningURL(location)
	for deadline := time.Now().Add(5 * time.Second); base == "" && time.Now().Before(deadline); base = runningURL(location) {
		time.Sleep(50 * time.Millisecond) // it is still starting
	}
	if base == "" {
		return fmt.Errorf("%s: %w, which has not said where it serves", location, errInUse)
	}
	db, err := store.Open(ctx, location)
	if err != nil {
		return err
	}
	defer db.Close()
	fmt.Fprintln(a.out, "Lusory is already serving", base)
	link, err := a.greetOwner(ctx, db, base, true)
	if err == nil {
		a.openBrowser(link)
	}
	return err
}

func (a *app) openBrowser(link string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(link) != nil {
		fmt.Fprintln(a.status, "No browser opened: open the link above in one.")
	}
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", cmp.Or(address, usualAddress))
	if err != nil && address == "" {
		return net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return nil, fmt.Errorf("%w: choose another --addr", err)
	}
	return listener, nil
}

// localURL returns where this machine reaches a listener.
func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(address.Port)
	}
	return "http://" + address.String()
}
