package prototype

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Unzip returns the prototype's folder that a zip holds, with its name if the zip has one top
// folder. It unpacks nothing, and refuses a zip whose files would be over limit bytes.
func Unzip(from io.ReaderAt, size, limit int64) (folder fs.FS, top string, err error) {
	archive, err := zip.NewReader(from, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, "", fmt.Errorf("this is no zip, or it is cut short (%w)", err)
	}
	var files []*zip.File
	seen, left := map[string]bool{}, uint64(limit)
	for _, file := range archive.File {
		name, err := zipName(file.Name)
		switch {
		case err != nil:
			return nil, "", err
		case file.Mode().IsDir() || strings.HasSuffix(file.Name, `\`) || slices.ContainsFunc(strings.Split(name, "/"), IsClutter):
			continue
		case !file.Mode().IsRegular():
			return nil, "", fmt.Errorf("%.80q in the zip is a link: put the file itself there", name)
		case file.Flags&1 != 0:
			return nil, "", errors.New("the zip has a password: make it again without one")
		case file.Method != zip.Store && file.Method != zip.Deflate:
			return nil, "", fmt.Errorf("%.80q is packed by an unusual method: make the zip again with Deflate", name)
		case seen[name]:
			return nil, "", fmt.Errorf("the zip has %.80q twice", name)
		case len(files) == MaxFiles:
			return nil, "", fmt.Errorf("the zip is over the limit of %d files", MaxFiles)
		case file.UncompressedSize64 > left: // reading fails if a file is longer than it says
			return nil, "", fmt.Errorf("the zip unpacks to over the limit of %d MB", limit>>20)
		}
		file.Name, seen[name], left = name, true, left-file.UncompressedSize64
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, "", errors.New("the zip is empty")
	}
	archive.File = files
	if dir := commonFolder(files); dir != "." {
		folder, err = fs.Sub(archive, dir)
		return folder, path.Base(dir), err
	}
	return archive, "", nil
}

// zipName returns a name as it was on the zip's own machine. Windows writes backslashes and
// its old code page, and macOS writes an accent apart from its letter.
func zipName(name string) (string, error) {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
	}
	name = norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
	const longest = 255
	switch {
	case path.IsAbs(name) || len(name) > 1 && name[1] == ':' || slices.Contains(strings.Split(name, "/"), ".."):
		return "", fmt.Errorf("the zip has a path that leaves it: %.80q", name)
	case len(name) > longest || strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("%.80q cannot name a file: use up to %d bytes of plain text", name, longest)
	}
	return path.Clean(name), nil
}

// commonFolder returns the deepest folder that has all the files, or ".".
func commonFolder(files []*zip.File) string {
	dir := path.Dir(files[0].Name)
	for _, file := range files {
		for dir != "." && !strings.HasPrefix(file.Name, dir+"/") {
			dir = path.Dir(dir)
		}
	}
	return dir
}

// IsClutter reports whether a file or a folder of this name is a system's or an editor's own,
// and so no part of a prototype.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}
