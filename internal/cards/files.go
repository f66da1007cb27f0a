package cards

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lusory.example/internal/cards/art"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

const (
	maxIndexed   = 20_000 // files and folders that are looked at
	maxFonts     = 16     // that are tried for a missing letter
	maxFontBytes = 40 << 20
)

// searched are the subfolders in which a picture or a font is found by its name alone.
var searched = []string{"art", "images", "img", "icons", "pictures", "assets", "fonts"}

// files finds and opens the pictures and fonts of a folder.
type files struct {
	folder   fs.FS
	pictures map[string]string // paths, by the path and the file's name in lower case
	stems    map[string]string // paths, by the name without its extension, as a field
	fonts    []string

	images    map[string]*art.Image
	parsed    map[string]*typeset.Font
	fontError error
}

func indexFiles(folder fs.FS) *files {
	f := &files{folder: folder, pictures: map[string]string{}, stems: map[string]string{}, images: map[string]*art.Image{}, parsed: map[string]*typeset.Font{}}
	if folder == nil {
		return f
	}
	// Shallow files come first, so that they win over deeper ones of the same name.
	for queue, seen := []string{"."}, 0; len(queue) > 0 && seen < maxIndexed; queue = queue[1:] {
		entries, _ := fs.ReadDir(folder, queue[0]) // what cannot be listed is missing, and gets that note
		for _, entry := range entries {
			name := path.Join(queue[0], entry.Name())
			switch seen++; {
			case strings.HasPrefix(entry.Name(), "."):
			case entry.IsDir() && (queue[0] != "." || slices.Contains(searched, strings.ToLower(name))):
				queue = append(queue, name)
			case slices.Contains([]string{".ttf", ".otf", ".ttc", ".woff"}, strings.ToLower(path.Ext(name))):
				f.fonts = append(f.fonts, name)
			case sheet.IsPictureFile(name):
				for _, key := range []string{fold(name), fold(entry.Name())} {
					f.pictures[key] = cmp.Or(f.pictures[key], name)
				}
				if key := stem(name); key != "" && isSupported(name) && (f.stems[key] == "" || path.Dir(f.stems[key]) == ".") {
					f.stems[key] = name
				}
			}
		}
	}
	return f
}

func isSupported(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg"}, strings.ToLower(path.Ext(name)))
}

// fold ignores case, and the way in which macOS spells accents in the names of files.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func stem(name string) string {
	if name = path.Base(name); sheet.IsPictureFile(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return sheet.FieldName(norm.NFC.String(name))
}

// findPicture returns the path of the picture that a cell names, or "". A path that leads
// out of the folder, or a web address, is only looked up by its last part.
func (f *files) findPicture(cell string) string {
	if f.folder == nil || cell == "" {
		return ""
	}
	name := path.Clean(strings.ReplaceAll(cell, `\`, "/"))
	if sheet.IsPictureFile(name) && fs.ValidPath(name) {
		for _, exact := range []string{name, "art/" + name} {
			if info, err := fs.Stat(f.folder, exact); err == nil && info.Mode().IsRegular() {
				return exact
			}
		}
	}
	found := cmp.Or(f.pictures[fold(name)], f.pictures[fold(path.Base(name))], f.stems[stem(name)])
	if found == "" {
		return ""
	}
	if _, err := fs.Stat(f.folder, found); err != nil { // a link that leads out of the folder
		return ""
	}
	return found
}

// namesake returns the picture in a subfolder that is named as a card is, or "".
func (f *files) namesake(card string) string {
	if found := f.stems[sheet.FieldName(card)]; strings.Contains(found, "/") {
		return f.findPicture(found)
	}
	return ""
}

// artOf returns the picture that a row's art cell names, or with that cell empty its namesake.
func (f *files) artOf(row sheet.Row, cell string) string {
	if cell == "" {
		return f.namesake(row.Name)
	}
	return f.findPicture(cell)
}

// Pictures returns the paths of the pictures in a folder that a book's cards show: as their art,
// by a file's name in any other cell, or as icons in a text.
func Pictures(folder fs.FS, book *sheet.Book) []string {
	f, found := indexFiles(folder), map[string]bool{}
	for _, s := range book.Sheets {
		for _, row := range s.Rows {
			found[f.artOf(row, s.Cell(row, sheet.Art))] = true
			for _, cell := range row.Cells {
				if sheet.IsPictureFile(cell) {
					found[f.findPicture(cell)] = true
				}
				for _, mark := range markup.FindAllString(cell, -1) {
					if mark[0] != '<' {
						found[f.findPicture(iconNameOf(mark))] = true
					}
				}
			}
		}
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

func (f *files) image(name string) (*art.Image, error) {
	if f.images[name] == nil {
		opened, err := art.Open(name, func() ([]byte, error) { return sheet.ReadLimited(f.folder, name, art.MaxBytes) })
		if err != nil {
			return nil, err
		}
		f.images[name] = opened
	}
	return f.images[name], nil
}

// findFont returns the path of a font, which may be named without its folder or extension.
func (f *files) findFont(name string) string {
	for _, font := range f.fonts {
		base := path.Base(font)
		if slices.Contains([]string{fold(font), fold(base), fold(strings.TrimSuffix(base, path.Ext(base)))}, fold(name)) {
			return font
		}
	}
	return ""
}

func (f *files) font(name string) (*typeset.Font, error) {
	if f.parsed[name] == nil {
		file, err := sheet.ReadLimited(f.folder, name, maxFontBytes)
		if err != nil {
			return nil, fmt.Errorf("the font %.100q: %w", name, err)
		}
		if f.parsed[name], err = typeset.ParseFont(file); err != nil {
			return nil, fmt.Errorf("the font %.100q is damaged: %.200s", name, err.Error())
		}
	}
	return f.parsed[name], nil
}

// allFonts returns the folder's fonts. It keeps the first error for the card being drawn.
func (f *files) allFonts() (fonts []*typeset.Font) {
	for _, name := range f.fonts[:min(len(f.fonts), maxFonts)] {
		if f.fontError != nil {
			break
		}
		var font *typeset.Font
		font, f.fontError = f.font(name)
		fonts = append(fonts, font)
	}
	return fonts
}
