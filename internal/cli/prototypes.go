package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
)

// findGame returns the game that an argument names: a built-in one, or the prototype at a path.
func (a *app) findGame(arg string) (*game.Game, error) { return a.findGameFrom("", arg) }

// findGameFrom is findGame for a name in a file, whose own folder is tried first.
func (a *app) findGameFrom(directory, arg string) (*game.Game, error) {
	path := resolvePath(directory, arg)
	listed := slices.Contains(a.games.Names(), arg)
	switch there := isPrototype(path); {
	case there && a.games.InGo(arg) != nil:
		a.noteBuiltInTaken(arg)
	case there && listed:
		a.noteOnce("%s is the folder here, and not the example of that name", arg)
		return a.loadGame(path)
	case there || !listed && (exists(path) || strings.ContainsAny(arg, `/\`)):
		return a.loadGame(path)
	}
	g, err := a.games.Find(arg)
	return g, wrongUse(err)
}

// noteBuiltInTaken is for a name that both a game in Go and a folder have.
func (a *app) noteBuiltInTaken(name string) {
	a.noteOnce("%s is the built-in game. For the folder of that name, write .%c%[1]s", name, filepath.Separator)
}

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// isPrototype reports whether a path is a zip, or a folder with declarations or a script.
func isPrototype(path string) bool {
	return isZip(path) || exists(filepath.Join(path, design.File)) || exists(filepath.Join(path, engine.ScriptFile))
}

func (a *app) loadGame(path string) (*game.Game, error) {
	if g := a.loaded[path]; g != nil {
		return g, nil
	}
	p, err := a.loadPrototype(path)
	if err != nil {
		return nil, err
	}
	printProblems(a.status, p.Warnings)
	a.loaded[path] = p.Game
	return p.Game, nil
}

func (a *app) loadPrototype(path string) (*prototype.Prototype, error) {
	folder, err := a.openFolder(path)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	p, err := prototype.Load(folder.name, folder)
	if err != nil {
		return nil, fmt.Errorf("%s does not load:\n%w", path, err)
	}
	return p, nil
}

// A prototypeFolder is an open folder or zip.
type prototypeFolder struct {
	fs.FS
	io.Closer
	name string // for its game
}

// openFolder is the one place where a path becomes a prototype's files.
func (a *app) openFolder(path string) (*prototypeFolder, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, wrongUsef("%s: there is no such folder or zip", path)
	case err != nil:
		return nil, err
	case !info.IsDir() && (!isZip(path) || !info.Mode().IsRegular()):
		return nil, wrongUsef("%s is a file: name the prototype's folder, or a zip of it", path)
	case !info.IsDir():
		return a.openZip(path, info.Size())
	}
	whole, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A root refuses every path and link that leads out of it.
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	return &prototypeFolder{root.FS(), root, a.games.NameFor(filepath.Base(whole))}, nil
}

func (a *app) openZip(path string, size int64) (*prototypeFolder, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	folder, name, err := prototype.Unzip(file, size, prototype.MaxBytes)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	if name == "" {
		name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return &prototypeFolder{folder, file, a.games.NameFor(name)}, nil
}
