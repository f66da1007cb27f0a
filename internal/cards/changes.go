package cards

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/cards/art"
	"lusory.example/internal/sheet"
)

// Changes are what to do to a printed set to bring it up to date.
type Changes struct {
	Print  []Card // new and changed cards, and the further copies of others
	Remove []Card // of the older set
}

// ChangedSince compares what the cards show with an older set's. The order of rows and
// columns does not count, nor do columns that are not printed. With byPictures, a picture
// that has changed under the same name counts too.
func (s *Set) ChangedSince(older *Set, byPictures bool) Changes {
	// Two files of one sheet each are versions of one sheet, whatever their names.
	bySheet := len(s.plans) > 1 || len(older.plans) > 1
	keys := func(of *Set) (keys []string, copies map[string]int) {
		copies = map[string]int{}
		hashes := map[string][32]byte{}
		for _, card := range of.Cards() {
			key := of.printedKey(card, byPictures, hashes)
			if bySheet {
				key = card.Sheet.Key + "\x00" + key
			}
			keys, copies[key] = append(keys, key), copies[key]+card.Copies
		}
		return keys, copies
	}
	surplus := func(of *Set, keys []string, other map[string]int) (cards []Card) {
		for i, card := range of.Cards() {
			matched := min(card.Copies, other[keys[i]])
			other[keys[i]] -= matched
			if card.Copies -= matched; card.Copies > 0 {
				cards = append(cards, card)
			}
		}
		return cards
	}
	newKeys, newCopies := keys(s)
	oldKeys, oldCopies := keys(older)
	return Changes{surplus(s, newKeys, oldCopies), surplus(older, oldKeys, newCopies)}
}

func (s *Set) printedKey(card Card, byPictures bool, hashes map[string][32]byte) string {
	p := s.plans[card.Sheet.Key]
	var parts []string
	for i, at := range p.places {
		if cell := card.Cells[i]; cell != "" && (at < hiddenPlace || i == p.colourColumn) {
			parts = append(parts, p.sheet.Columns[i].Field+"="+cell)
		}
	}
	if picture := s.files.artOf(card.Row, p.cell(card.Row, artPlace)); byPictures && picture != "" {
		if _, known := hashes[picture]; !known {
			file, _ := sheet.ReadLimited(s.files.folder, picture, art.MaxBytes) // printing the card gives the error
			hashes[picture] = sha256.Sum256(file)
		}
		parts = append(parts, fmt.Sprintf("%x", hashes[picture]))
	}
	if p.titledByEnds {
		parts = append(parts, p.sheet.RowName(card.Row))
	}
	slices.Sort(parts)
	return strings.Join(parts, "\x00")
}
