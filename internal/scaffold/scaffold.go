// Package scaffold writes a small working game as a module of its own.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"golang.org/x/mod/modfile"
)

const lusoryModule = "lusory.example"

//go:embed template
var templates embed.FS

var validName = regexp.MustCompile(`^[a-z][a-z0-9]{0,29}$`)

// CheckName refuses what cannot name a game, its folder and its module.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("name %.40q: use up to 30 lower-case letters and digits, starting with a letter", name)
	}
	return nil
}

// Write makes the folder dir, which must not exist, and writes a game there. Source
// is a clone of Lusory, which the new module builds against.
func Write(name, dir, source string) error {
	files, err := moduleFiles(name, source)
	if err != nil {
		return err
	}
	set, err := template.ParseFS(templates, "template/*")
	if err != nil {
		return err
	}
	for _, t := range set.Templates() {
		var text bytes.Buffer
		if err := t.Execute(&text, map[string]string{"Name": name, "Title": strings.ToUpper(name[:1]) + name[1:]}); err != nil {
			return err
		}
		files[strings.TrimSuffix(t.Name(), ".txt")] = text.Bytes()
	}
	if err := os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists: choose another name, or move it away", dir)
	} else if err != nil {
		return err
	}
	for file, text := range files {
		if err := os.WriteFile(filepath.Join(dir, file), text, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// moduleFiles returns a go.mod and a go.sum with Lusory's own requirements, so that
// the game builds as it is written.
func moduleFiles(name, source string) (map[string][]byte, error) {
	source, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(source, "go.mod"))
	if err != nil || modfile.ModulePath(text) != lusoryModule {
		return nil, fmt.Errorf("%s is not a clone of Lusory: it needs a go.mod for the module %s", source, lusoryModule)
	}
	theirs, err := modfile.Parse("go.mod", text, nil)
	if err != nil {
		return nil, err
	}
	sums, err := os.ReadFile(filepath.Join(source, "go.sum"))
	if err != nil {
		return nil, err
	}
	ours := new(modfile.File)
	err = errors.Join(
		ours.AddModuleStmt("game.example/"+name),
		ours.AddGoStmt(theirs.Go.Version),
		ours.AddReplace(lusoryModule, "", source, ""),
	)
	ours.AddNewRequire(lusoryModule, "v0.0.0", false)
	for _, required := range theirs.Require {
		ours.AddNewRequire(required.Mod.Path, required.Mod.Version, true)
	}
	return map[string][]byte{"go.mod": modfile.Format(ours.Syntax), "go.sum": sums}, err
}
