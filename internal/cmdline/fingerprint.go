package cmdline

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

// Fingerprint identifies this build. It is the same for builds of one release or one clean
// commit, on any system. Where the build does not pin every line of its source, it is a hash
// of the executable, since any difference might be in a rule.
var Fingerprint = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		modules := append([]*debug.Module{&info.Main}, info.Deps...)
		loose := func(m *debug.Module) bool {
			return m.Replace != nil || m.Version == "" || m.Version == "(devel)" || strings.HasSuffix(m.Version, "+dirty")
		}
		if !slices.ContainsFunc(modules, loose) {
			sum := sha256.Sum256(fmt.Appendln(nil, info.Path, info.Main.Path, info.Main.Version))
			return fmt.Sprintf("%x", sum[:12])
		}
	}
	sum := sha256.New()
	if err := copyExecutable(sum); err != nil {
		return strings.ToLower(rand.Text()) // like no other program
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
