package cli

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"os"
	"runtime"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/net/idna"

	"lusory.example/game"
)

// A boundedInt is the value of a flag that takes a whole number within limits.
type boundedInt struct {
	value       *int
	least, most int
}

func (b boundedInt) Type() string   { return "N" }
func (b boundedInt) String() string { return strconv.Itoa(*b.value) }

func (b boundedInt) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < b.least || n > b.most {
		return fmt.Errorf("must be %d to %d", b.least, b.most)
	}
	*b.value = n
	return nil
}

// numberFlag adds a whole number. A default of 0 leaves the choice to the command.
func numberFlag(cmd *cobra.Command, into *int, name string, usual, least, most int, help string) {
	*into = usual
	cmd.Flags().Var(boundedInt{into, least, most}, name, help)
}

func jsonFlag(cmd *cobra.Command, into *bool) {
	cmd.Flags().BoolVar(into, "json", false, "print JSON")
}

func seedFlag(cmd *cobra.Command, into *uint64) {
	cmd.Flags().Uint64Var(into, "seed", 1, "the same seed `S` gives the same result")
}

func workersFlag(cmd *cobra.Command, into *int) {
	const most = 1024
	numberFlag(cmd, into, "workers", runtime.GOMAXPROCS(0), 1, most, "how many cores to use")
}

type logFlags struct{ format, level string }

func (f *logFlags) add(cmd *cobra.Command, debugLogs string) {
	cmd.Flags().StringVar(&f.format, "log-format", "text", "the log's `FORMAT`: text or json")
	cmd.Flags().StringVar(&f.level, "log-level", "info", "the least `LEVEL` to log: debug (every "+debugLogs+"), info, warn or error")
}

func (f logFlags) open(to io.Writer) (*slog.Logger, error) {
	var least slog.Level
	if least.UnmarshalText([]byte(f.level)) != nil {
		return nil, wrongUse(game.Unknown("log level", f.level, []string{"debug", "info", "warn", "error"}))
	}
	options := &slog.HandlerOptions{Level: least}
	switch f.format {
	case "text":
		return slog.New(slog.NewTextHandler(to, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(to, options)), nil
	}
	return nil, wrongUse(game.Unknown("log format", f.format, []string{"text", "json"}))
}

// publicURL returns what --public-url or else the environment gives, as browsers write
// it in an Origin header, or nil.
func publicURL(given string) (*url.URL, error) {
	text := cmp.Or(given, os.Getenv("LUSORY_PUBLIC_URL"))
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
		return nil, wrongUsef("--public-url=%s: must be a URL with no path, such as https://play.example.org", text)
	}
	host := strings.ToLower(u.Host)
	if name := u.Hostname(); strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		if host, err = idna.Lookup.ToASCII(name); err != nil {
			return nil, wrongUsef("--public-url=%s: that is not a valid host name (%v)", text, err)
		}
		host += strings.TrimPrefix(u.Host, name)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(host, usualPort)}, nil
}

// linkBase returns the start of a link to the server: its public URL, or else the URL
// that it is serving on, or else the default address.
func linkBase(given, serving string) (string, error) {
	public, err := publicURL(given)
	if public == nil {
		return cmp.Or(serving, "http://"+usualAddress), err
	}
	return public.String(), nil
}

// readEnvironment sets the flags that were not given from LUSORY_NAME variables.
func readEnvironment(cmd *cobra.Command) (err error) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		name := "LUSORY_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !f.Changed && f.Name != "help" && f.Name != "version" && err == nil {
			if err = cmd.Flags().Set(f.Name, value); err != nil {
				err = fmt.Errorf("%s: %w", name, explainFlag(cmd, err))
			}
		}
	})
	return err
}

// pairValues reads KEY=VALUE flags. If a key is repeated, the last value counts.
func pairValues(pairs []string, form string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, wrongUsef("%s: write %s", pair, form)
		}
		values[key] = value
	}
	return values, nil
}
