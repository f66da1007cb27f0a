package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"sync"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lusory.example/internal/server"
	"lusory.example/internal/store"
)

const usualAddress = "127.0.0.1:5879"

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
	flags.add(cmd)
	if browse {
		// The first help page is for choosing a command. "serve" lists these.
		cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := readEnvironment(cmd); err != nil {
			return err
		}
		config, err := a.serverConfig(&flags)
		if err != nil {
			return err
		}
		return a.serve(cmd.Context(), &flags, config, serveOptions{browse: browse})
	}
}

// serveOptions are what a command wants of the server besides serving.
type serveOptions struct {
	browse bool
	game   string // whose page in the studio the owner link leads to, if not to the home page
	// prepare, if set, is called once the database is open. What it returns runs until its context ends.
	prepare func(context.Context, *store.Store) (func(context.Context), error)
}

// begin calls prepare, and runs what it returns until stop is called.
func (o serveOptions) begin(ctx context.Context, db *store.Store) (stop func(), err error) {
	if o.prepare == nil {
		return func() {}, nil
	}
	work, err := o.prepare(ctx, db)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	return func() { cancel(); running.Wait() }, nil
}

func (a *app) serve(ctx context.Context, f *serveFlags, config server.Config, o serveOptions) error {
	location, err := databaseLocation(f.db)
	if err != nil {
		return err
	}
	lock, err := lockDatabase(location)
	if errors.Is(err, errInUse) && o.browse {
		return a.openRunning(ctx, location, o)
	}
	if err != nil {
		return err
	}
	defer lock.release()
	if config.Store, err = store.Open(ctx, location); err != nil {
		return err
	}
	defer config.Store.Close()
	stop, err := o.begin(ctx, config.Store)
	if err != nil {
		return err
	}
	defer stop()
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
	// If either of these fails, as on a full disk, the server still starts.
	link, err := a.printOwnerLink(ctx, config.Store, base, o)
	if err = errors.Join(err, lock.publish(base)); err != nil {
		config.Log.Warn("serving all the same", "cause", err)
	}
	if o.browse {
		fmt.Fprintln(a.status, "Press Ctrl-C to stop. Your games are saved.")
		go a.openBrowser(cmp.Or(link, base))
	}
	return server.New(config).Serve(ctx, listener)
}

// printOwnerLink prints an owner link. Only a token's hash is stored, so each start makes
// another. On a shared database only the first server prints one, to keep links out of logs.
func (a *app) printOwnerLink(ctx context.Context, db *store.Store, base string, o serveOptions) (string, error) {
	if db.Shared() && !o.browse {
		if has, err := db.HasOwner(ctx); has || err != nil {
			return "", err
		}
	}
	token, err := db.IssueOwnerToken(ctx, false)
	if err != nil {
		return "", fmt.Errorf("no owner link was made: %w", err)
	}
	link := server.OwnerLink(base, token)
	if o.game != "" {
		link += "&studio=" + o.game
	}
	fmt.Fprintln(a.out, "Owner link, to keep to yourself:", link)
	return link, nil
}

// openRunning sends the browser to the server that already has the database.
func (a *app) openRunning(ctx context.Context, location string, o serveOptions) error {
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
	stop, err := o.begin(ctx, db)
	if err != nil {
		return err
	}
	defer stop()
	fmt.Fprintln(a.out, "Lusory is already serving", base)
	link, err := a.printOwnerLink(ctx, db, base, o)
	if err != nil {
		return err
	}
	if a.openBrowser(link); o.prepare != nil {
		fmt.Fprintln(a.status, "Press Ctrl-C to stop following the folder.")
		<-ctx.Done()
	}
	return nil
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
