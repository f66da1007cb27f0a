package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/sheet"
)

// An inputKey identifies an input of a model by the names of its parts: a zone, a column, a
// variable. So a model carries over to a version with other rows, zones or lines.
type inputKey uint32

func keyOfName(name string) inputKey { return inputKey(mix(hashText(name), 1)) }

func (k inputKey) and(other inputKey) inputKey {
	x := (k*0x9e3779b1 + other + 1) * 0x85ebca6b
	return x ^ x>>15
}

func (k inputKey) with(n int) inputKey { return k.and(inputKey(n)) }

// number returns the key's input. A few keys share one, which costs a model little.
func (k inputKey) number() int {
	return int(uint64(k) * (game.MaxInputs - gamekit.AmountInputs) >> 32)
}

// traits are what a model is told of pieces. A trait is something to add up over a zone: a
// number column, a value that several pieces have in a text column, or a side of a die.
type traits struct {
	list     []trait
	rows     []rowTraits
	zones    []inputKey // as in layout, and then the attached ones
	counters []inputKey
}

const (
	mostTraits = 128
	// mostValues is how many different texts a column may have, to be taken for a kind or a suit.
	mostValues = 16
)

type trait struct {
	key  inputKey
	unit float64 // of a number column; 0 for a trait that is counted
}

type rowTraits struct {
	key     inputKey
	tally   bool // the row is a trait itself, as there are several of it
	values  []traitValue
	has     [mostTraits / 64]uint64 // the traits among those
	journey *journey                // or nil
	sides   []int16                 // each side's trait, or -1
}

type traitValue struct{ trait, n int32 }

func (r *Rules) findTraits() *traits {
	t := &traits{rows: make([]rowTraits, len(r.rows))}
	for _, z := range slices.Concat(r.zones, r.attached) {
		key := keyOfName("zone " + z.declared.Name)
		if z.board >= 0 {
			key = key.and(keyOfName(z.name))
		}
		t.zones = append(t.zones, key)
	}
	for _, c := range r.counters {
		t.counters = append(t.counters, keyOfName("counter "+c.Name))
	}
	for _, s := range r.held {
		t.addNumbers(r, s)
	}
	for i, row := range r.rows {
		t.rows[i].key = keyOfName("row " + row.key)
		if row.sheet.back >= 0 {
			t.rows[i].journey = r.journeyOf(&row)
		}
		for side := range row.sides {
			t.rows[i].sides = append(t.rows[i].sides, int16(t.find(keyOfName("side "+row.die.Names[side]), 0)))
		}
	}
	for _, s := range r.held {
		t.addKinds(r, s)
	}
	for i, row := range r.rows {
		if row.sheet.back >= 0 && row.copies > 1 {
			t.rows[i].tally = t.add(i, t.rows[i].key, 0, 1)
		}
	}
	return t
}

// find returns a trait's place, or -1 if it is new and there is no room.
func (t *traits) find(key inputKey, unit float64) int {
	i := slices.IndexFunc(t.list, func(other trait) bool { return other.key == key })
	if i < 0 && len(t.list) < mostTraits {
		i, t.list = len(t.list), append(t.list, trait{key, unit})
	}
	return i
}

func (t *traits) add(row int, key inputKey, unit float64, n int) bool {
	i := t.find(key, unit)
	if i >= 0 && n != 0 {
		t.rows[row].values = append(t.rows[row].values, traitValue{int32(i), int32(n)})
		set(t.rows[row].has[:]).add(i)
	}
	return i >= 0
}

func (t *traits) addNumbers(r *Rules, s *sheetInfo) {
	const largest = 1 << 18 // so that a zone's sum fits
	rows := r.rows[s.firstRow:][:len(s.Rows)]
	for column, c := range s.Columns {
		if !c.Numbers || c.Role == sheet.Copies {
			continue
		}
		numbers, size := make([]int, len(rows)), 0
		for i, row := range rows {
			n, _ := sheet.Number(row.cells[column])
			numbers[i] = min(max(n, -largest), largest)
			size += max(numbers[i], -numbers[i])
		}
		// The unit goes in large steps, so that a changed card seldom changes it.
		scale := 8
		for size > scale*len(rows)/2 {
			scale *= 4
		}
		for i, n := range numbers {
			t.add(s.firstRow+i, keyOfName("column "+c.Field).with(scale), 1/float64(scale), n)
		}
	}
}

func (t *traits) addKinds(r *Rules, s *sheetInfo) {
	rows := r.rows[s.firstRow:][:len(s.Rows)]
	for column, c := range s.Columns {
		if c.Numbers || c.Role == sheet.Art || c.Role == sheet.Text {
			continue
		}
		counts := map[string]int{}
		for _, row := range rows {
			counts[row.cells[column]]++
		}
		for i, row := range rows {
			if text := row.cells[column]; text != "" && len(counts) <= mostValues && counts[text] > 1 && len(counts) > 1 {
				t.add(s.firstRow+i, keyOfName("column "+c.Field+" "+text), 0, 1)
			}
		}
	}
}
