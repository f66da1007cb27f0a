package desk

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"lusory.example/internal/store"
)

func digest(parts ...any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // they are all plain data
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// program names this program's rules and bots. Results count only for the same name.
func (d *Desk) program() string {
	if d.Program != "" {
		return d.Program
	}
	return fingerprint()
}

// fingerprint is the same for builds of one release or one clean commit, on any
// system. Where the build does not pin every line of its source, it is a hash of the
// executable, since any difference might be in a rule.
var fingerprint = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		modules := append([]*debug.Module{&info.Main}, info.Deps...)
		loose := func(m *debug.Module) bool {
			return m.Replace != nil || m.Version == "" || m.Version == "(devel)" || strings.HasSuffix(m.Version, "+dirty")
		}
		if !slices.ContainsFunc(modules, loose) {
			return digest(info.Path, info.Main.Path, info.Main.Version)
		}
	}
	sum := sha256.New()
	if err := copyExecutable(sum); err != nil {
		return store.NewID() // like no other program
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
})

func copyExecutable(to io.Writer) error {
	// On Linux this is the running program, even once a new build has taken its path.
	file, err := os.Open("/proc/self/exe")
	if err != nil {
		path, _ := os.Executable()
		if file, err = os.Open(path); err != nil {
			return err
		}
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(to, file)
	return err
}
