package studio

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"
	"unicode"
	"unicode/utf8"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/sheet"
	"lusory.example/internal/store"
	"lusory.example/internal/textfile"
)

// A version keeps its game's source beside its files, so that a later release, which may read
// a sheet differently, still plays the same game. No file's own path starts like this.
const sourcePath = "/source/"

const rulebookFile = "rulebook.md"

// Keeps reports whether a file of a prototype's folder is stored with it.
func Keeps(name string) bool {
	return !prototype.IsClutter(path.Base(name)) && (prototype.IsArt(name) || sheet.IsSheetFile(name) || isText(name))
}

func isText(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".star", ".py", ".md", ".markdown", ".txt"}, strings.ToLower(path.Ext(name)))
}

// A folder is a save's files. Art is read from the database only when it is opened.
type folder struct {
	files map[string]store.StoredFile
	read  func(hash string) ([]byte, error)
}

func newFolder() folder { return folder{files: map[string]store.StoredFile{}} }

func (f folder) clone() folder { return folder{maps.Clone(f.files), f.read} }

func (f folder) paths() []string { return slices.Sorted(maps.Keys(f.files)) }

func (f folder) has(name string) bool { return f.files[name].Hash != "" }

func (f folder) put(name string, body []byte) {
	f.files[name] = store.StoredFile{Path: name, Hash: store.FileHash(body), Bytes: len(body), Body: body}
}

// take makes a file what it is in another folder of the same item.
func (f folder) take(name string, from folder) {
	if delete(f.files, name); from.has(name) {
		f.files[name] = from.files[name]
	}
}

func (f folder) text(name string) string {
	text, _ := textfile.Decode(f.files[name].Body, "")
	return text
}

// putText keeps the file's line ends, and leaves it as it is if its text is the same.
func (f folder) putText(name, text string) {
	switch {
	case f.has(name) && f.text(name) == text:
	case bytes.Contains(f.files[name].Body, []byte("\r\n")) && !strings.Contains(text, "\r"):
		f.put(name, []byte(strings.ReplaceAll(text, "\n", "\r\n")))
	default:
		f.put(name, []byte(text))
	}
}

// differences lists the paths at which two folders differ.
func (f folder) differences(other folder) []string {
	paths := append(f.paths(), other.paths()...)
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(name string) bool { return f.files[name].Hash == other.files[name].Hash })
}

// body returns a file's own bytes, which the caller must not change.
func (f folder) body(name string) ([]byte, error) {
	file := f.files[name]
	if len(file.Body) == file.Bytes || f.read == nil {
		return file.Body, nil
	}
	return f.read(file.Hash)
}

// withoutArt has the art's names and not its content. That is enough to load a prototype, but
// gives it another version.
func (f folder) withoutArt() folder {
	blank := folder{files: maps.Clone(f.files)}
	for name := range blank.files {
		if prototype.IsArt(name) {
			blank.put(name, nil)
		}
	}
	return blank
}

func (f folder) Open(name string) (fs.File, error) {
	if f.has(name) {
		body, err := f.body(name)
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		return fstest.MapFS{name: {Data: body}}.Open(name)
	}
	listing := fstest.MapFS{}
	for name, file := range f.files {
		listing[name] = &fstest.MapFile{Data: file.Body}
	}
	return listing.Open(name)
}

// Stat reads no file, and so gives no size for art that has not been read.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(struct{ fs.FS }{folder{files: f.files}}, name)
}

// checkLimits refuses files that could not be stored, zipped or written to a disk.
func (f folder) checkLimits() error {
	size := 0
	for name, file := range f.files {
		size += file.Bytes
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if f.has(dir) {
				return refuse("%.80q is the name of a file and of a folder", dir)
			}
		}
	}
	switch {
	case len(f.files) > prototype.MaxFiles:
		return refuse("that is over the limit of %d files", prototype.MaxFiles)
	case size > MaxBytes:
		return refuse("the files are together over the limit of %d MB", MaxBytes>>20)
	}
	return nil
}

func checkPath(name string) error {
	const longest = 255
	switch {
	case !fs.ValidPath(name) || len(name) > longest || strings.ContainsFunc(name, unicode.IsControl) || strings.ContainsAny(name, `\:`) ||
		slices.ContainsFunc(strings.Split(name, "/"), prototype.IsClutter):
		return refuse("%.80q cannot name a file: write a plain path, such as art/ship.png", name)
	case !Keeps(name):
		return refuse("%.80q is no sheet (CSV, TSV or xlsx), picture, font or text", name)
	}
	return nil
}

func (f folder) zip(top string, modified time.Time) ([]byte, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range f.paths() {
		body, err := f.body(name)
		if err != nil {
			return nil, err
		}
		part, err := archive.CreateHeader(&zip.FileHeader{Name: path.Join(top, name), Method: zip.Deflate, Modified: modified})
		if err == nil {
			_, err = part.Write(body)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}

// readFolder copies the files that are stored into memory, and names the others.
func readFolder(from fs.FS) (files folder, leftOut []string, err error) {
	files, leftOut = newFolder(), []string{}
	left, seen := int64(MaxBytes), 0
	err = fs.WalkDir(from, ".", func(name string, e fs.DirEntry, err error) error {
		clutter := name != "." && prototype.IsClutter(path.Base(name))
		switch seen++; {
		case err != nil:
			return err
		case seen > prototype.MaxFiles:
			return fmt.Errorf("the folder has over %d files: give the prototype a folder of its own", prototype.MaxFiles)
		case e.IsDir() && clutter:
			return fs.SkipDir
		case e.IsDir() || clutter:
			return nil
		case !Keeps(name) || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
			leftOut = append(leftOut, name)
			return nil
		}
		if info, err := fs.Stat(from, name); err == nil && info.Size() > left {
			return fmt.Errorf("the prototype's files are over the limit of %d MB, with %.80q", MaxBytes>>20, name)
		}
		body, err := sheet.ReadLimited(from, name, int(left))
		if err != nil {
			return fmt.Errorf("%.80q: %w", name, err)
		}
		files.put(name, body)
		left -= int64(len(body))
		return nil
	})
	return files, leftOut, err
}

func (s Studio) source(ctx context.Context, name, version string) (string, error) {
	files, err := s.Store.VersionFiles(ctx, name, version)
	slices.SortFunc(files, func(a, b store.StoredFile) int { return strings.Compare(a.Path, b.Path) })
	var source strings.Builder
	for _, file := range files {
		if err == nil {
			var part []byte
			part, err = s.Store.File(ctx, file.Hash)
			source.Write(part)
		}
	}
	if err == nil && source.Len() == 0 {
		err = Refusal{fmt.Errorf("the prototype %s has just been deleted", name)}
	}
	return source.String(), err
}

// Folder returns the files of a prototype's version, art included, or nil if they are not
// here. Each is read from the database when it is opened, within ctx.
func (s Studio) Folder(ctx context.Context, g *game.Game) (fs.FS, error) {
	save, err := s.Store.SaveOfVersion(ctx, g.Name, g.Version)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	files, other := s.files(ctx, save.Name, save.Number)
	return files, cmp.Or(err, other)
}

// files reads all of a save's files but its art.
func (s Studio) files(ctx context.Context, name string, number int) (folder, error) {
	f := newFolder()
	f.read = func(hash string) ([]byte, error) { return s.Store.File(ctx, hash) }
	list, err := s.Store.SaveFiles(ctx, name, number)
	for _, file := range list {
		if err == nil && !prototype.IsArt(file.Path) {
			file.Body, err = f.read(file.Hash)
		}
		f.files[file.Path] = file
	}
	return f, err
}
