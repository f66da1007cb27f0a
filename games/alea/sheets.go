package alea

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
)

var (
	//go:embed sheets/senate.csv
	senateCSV string
	//go:embed sheets/provinces.csv
	provincesCSV string
	//go:embed sheets/patricians.csv
	patriciansCSV string
	//go:embed sheets/fortuna.csv
	fortunaCSV string
)

var (
	countedNames = []string{
		nothing: "", perProvince: "province", perColour: "province colour", perPatrician: "patrician",
		perFortuna: "Fortuna tile", perChip: "chip", perCard: "Senate card", perCouple: "couple",
		perHoused: "housed patrician", perHousedMan: "housed man", perHousedWoman: "housed woman", perUnhoused: "unhoused patrician",
	}
	shelterNames = []string{noShelter: "", openBorders: "open borders", frontier: "wild province"}
)

var (
	senateSheet = &gamesheet.Sheet{
		Name: "senate", Help: "The Senate cards.", CSV: senateCSV, MaxRows: maxCardKinds,
		Columns: []gamesheet.Column{
			gamesheet.Copies(maxCardCopies),
			{Heading: "Points", Max: 20, Help: "What it scores, for each of what it counts. For a wild province, its value."},
			{Heading: "Per", Choices: countedNames, Help: "What it counts. Empty, the card is simply worth its points."},
			{Heading: "Colour", Choices: append([]string{""}, colourNames[:]...), Optional: true, Help: "Count only the tiles of this colour."},
			{Heading: "Every", Max: 10, Optional: true, Help: "Score once for every so many. Empty is for each."},
			{Heading: "Limit", Max: 100, Optional: true, Help: "The most that it scores. Empty is no limit."},
			{Heading: "Housing", Choices: shelterNames, Optional: true, Help: "It opens one of your provinces to any colours, or is a wild province."},
		},
	}
	provinceSheet = &gamesheet.Sheet{
		Name: "provinces", Help: "The province tiles.", CSV: provincesCSV, MaxRows: 100, Unnamed: true, NameTaken: true,
		Columns: []gamesheet.Column{
			gamesheet.Copies(maxProvincesAColour),
			{Heading: "Colour", Choices: colourNames[:], Help: "Whom it houses. A wild one takes anyone."},
			{Heading: "Value", Max: maxProvinceValue, Help: "Its prestige. Only a wild one may have 0."},
		},
	}
	patricianSheet = &gamesheet.Sheet{
		Name: "patricians", Help: "The patrician tiles.", CSV: patriciansCSV, MaxRows: 100, Unnamed: true,
		Columns: []gamesheet.Column{
			gamesheet.Copies(maxPatriciansASex),
			{Heading: "Colour", Choices: colourNames[:colours], Help: "The provinces that take it."},
			{Heading: "Sex", Choices: sexNames[:], Help: "A province has one bed for each."},
			{Heading: "Value", Min: 1, Max: maxPatricianValue, Help: "Its prestige, once housed."},
		},
	}
	fortunaSheet = &gamesheet.Sheet{
		Name: "fortuna", Help: "The Fortuna tiles.", CSV: fortunaCSV, MaxRows: 100, Unnamed: true,
		Columns: []gamesheet.Column{
			gamesheet.Copies(maxFortunas),
			{Heading: "Value", Min: 1, Max: maxFortunaValue, Help: "Its prestige."},
		},
	}
)

// The order of the tables.
const (
	senateSheetIndex = iota
	provinceSheetIndex
	patricianSheetIndex
	fortunaSheetIndex
)

func (r *rules) Tables() []*gamesheet.Table { return r.tables }

func (r *rules) readSheets(c game.Config) (err error) {
	if r.tables, err = gamesheet.ReadAll(c, senateSheet, provinceSheet, patricianSheet, fortunaSheet); err != nil {
		return err
	}
	err = cmp.Or(r.readProvinces(r.tables[provinceSheetIndex]), r.readPatricians(r.tables[patricianSheetIndex]), r.readFortunas(r.tables[fortunaSheetIndex]))
	if err != nil {
		return err
	}
	for colour := range r.districts {
		r.districts[colour].fill(&r.components, colour)
	}
	return r.readSenate(r.tables[senateSheetIndex])
}

// inOrder sorts tiles as they are numbered, and returns their bag. Twins get a number each.
func inOrder(faces []face, verb string, name func(face) string) *game.Chance {
	slices.SortFunc(faces, func(a, b face) int {
		return cmp.Or(cmp.Compare(a.colour, b.colour), cmp.Compare(a.sex, b.sex), cmp.Compare(a.value, b.value))
	})
	names := make([]string, len(faces))
	for i, f := range faces {
		names[i] = name(f)
	}
	return &game.Chance{Verb: verb, Names: sheet.NumberRepeats(names, " #")}
}

func (c *components) readProvinces(t *gamesheet.Table) error {
	var faces []face
	var ofColour [colours + 1]int
	for _, row := range t.Rows {
		colour, value := row.Choice("Colour"), row.Int("Value")
		if value == 0 && colour != wild {
			return row.Errorf("Value", "only a wild province may be worth 0")
		}
		if ofColour[colour] += row.Int("Copies"); ofColour[colour] > maxProvincesAColour {
			return row.Errorf("", "that makes %d %s provinces, over the limit of %d", ofColour[colour], colourNames[colour], maxProvincesAColour)
		}
		faces = append(faces, slices.Repeat([]face{{colour: uint8(colour), value: uint8(value)}}, row.Int("Copies"))...)
	}
	c.provinceBag = inOrder(faces, "draw province", func(f face) string { return fmt.Sprintf("%s %d", colourNames[f.colour], f.value) })
	for i, f := range faces {
		c.lands[i], c.provincesOf[f.colour] = f, c.provincesOf[f.colour].with(province(i))
	}
	return nil
}

func (c *components) readPatricians(t *gamesheet.Table) error {
	var faces []face
	var alike [colours][2]int
	for _, row := range t.Rows {
		colour, sex := row.Choice("Colour"), row.Choice("Sex")
		if alike[colour][sex] += row.Int("Copies"); alike[colour][sex] > maxPatriciansASex {
			return row.Errorf("", "that makes %d %s %s, over the limit of %d", alike[colour][sex], colourNames[colour], sexPlurals[sex], maxPatriciansASex)
		}
		faces = append(faces, slices.Repeat([]face{{colour: uint8(colour), sex: uint8(sex), value: uint8(row.Int("Value"))}}, row.Int("Copies"))...)
	}
	c.patricianBag = inOrder(faces, "draw patrician", func(f face) string {
		return fmt.Sprintf("%s %s %d", colourNames[f.colour], sexNames[f.sex], f.value)
	})
	for i, f := range faces {
		one := tiles[patrician](1) << i
		c.people[i], c.topValue = f, max(c.topValue, int(f.value))
		c.patriciansOf[f.colour][f.sex] |= one
		c.ofSex[f.sex] |= one
		c.ofValue[f.value] |= one
		for digit := range c.valueDigits {
			if f.value>>digit&1 != 0 {
				c.valueDigits[digit] |= one
			}
		}
	}
	return nil
}

func (c *components) readFortunas(t *gamesheet.Table) error {
	for _, row := range t.Rows {
		if total := c.allFortunas.size() + row.Int("Copies"); total > maxFortunas {
			return row.Errorf("", "that makes %d tiles, over the limit of %d", total, maxFortunas)
		}
		c.allFortunas[row.Int("Value")-1] += uint8(row.Int("Copies"))
	}
	return nil
}

func (c *components) readSenate(t *gamesheet.Table) error {
	c.senateBag = &game.Chance{Verb: "draw"}
	sheltering := [...]int{frontier: c.provincesOf[wild].size()}
	for kind, row := range t.Rows {
		sc := printedCard{
			name: row.Key, copies: row.Int("Copies"), points: row.Int("Points"), every: max(row.Int("Every"), 1), limit: row.Int("Limit"),
			per: counted(row.Choice("Per")), colour: row.Choice("Colour") - 1, shelter: shelter(row.Choice("Housing")),
		}
		if err := sc.check(row); err != nil {
			return err
		}
		if sc.shelter == frontier {
			sc.worth, sc.points = sc.points, 0
		}
		if sc.shelter != noShelter {
			c.homeCards = append(c.homeCards, card(kind))
		}
		switch sheltering[sc.shelter] += sc.copies; {
		case sheltering[openBorders] > mostOpen:
			return row.Errorf("", "that makes %d cards with open borders, over the limit of %d", sheltering[openBorders], mostOpen)
		case sheltering[frontier] > mostWild:
			return row.Errorf("", "that makes %d wild provinces, with the tiles, over the limit of %d", sheltering[frontier], mostWild)
		}
		c.findCounted(&sc)
		sc.text, sc.growth = sc.inWords(), sc.usualGrowth()
		c.senate, c.senateBag.Names = append(c.senate, sc), append(c.senateBag.Names, sc.name)
	}
	return nil
}

// check refuses columns that do not go together, and what would keep the best housing from being found exactly.
func (sc *printedCard) check(row gamesheet.Row) error {
	per, ofHousing := countedNames[sc.per], sc.per >= perCouple
	ofPeople := sc.per == perPatrician || sc.per > perCouple
	switch {
	case row.Text("Points") == "" && (sc.shelter == noShelter || sc.per != nothing):
		return row.Errorf("Points", "it is empty, so the card scores nothing: write a number")
	case sc.shelter == frontier && sc.per != nothing:
		return row.Errorf("Per", "a wild province is worth its Points, and counts nothing: leave it empty")
	case sc.per == nothing && (sc.colour != anyColour || sc.every > 1 || sc.limit > 0):
		return row.Errorf("Per", "it is empty, so Colour, Every and Limit have nothing to count")
	case sc.colour != anyColour && sc.per != perProvince && !ofPeople:
		return row.Errorf("Colour", "a %s has no colour: leave it empty", per)
	case sc.colour == wild && ofPeople:
		return row.Errorf("Colour", "no patrician is wild")
	case ofHousing && sc.limit > 0:
		return row.Errorf("Limit", "a card that counts each %s can have no limit", per)
	case ofHousing && sc.every > 1 && (sc.per != perHoused || sc.every > 2 || sc.colour != anyColour):
		return row.Errorf("Every", "a card that depends on the housing counts each, or every 2 housed patricians of any colours")
	}
	return nil
}

func (c *components) findCounted(sc *printedCard) {
	for colour, provinces := range c.provincesOf {
		if sc.colour != anyColour && sc.colour != colour {
			continue
		}
		if sc.lands |= provinces; colour != wild {
			sc.people |= c.patriciansOf[colour][man] | c.patriciansOf[colour][woman]
		}
	}
	switch sc.per {
	case perHousedMan:
		sc.people &= c.ofSex[man]
	case perHousedWoman:
		sc.people &= c.ofSex[woman]
	}
}
