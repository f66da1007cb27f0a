package emdice

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
)

var (
	//go:embed sheets/planets.csv
	planetsCSV string
	//go:embed sheets/technology.csv
	technologyCSV string
	//go:embed sheets/faces.csv
	facesCSV string
)

const (
	maxAmount    = 3 // so that a byte can count all of a bonus
	maxInfluence = 50
	maxNeeded    = 6 // planets for a space
)

// What the built-in sheets say, as the defaults of the options that change a whole column.
var (
	usualPlanetCosts = []int{3, 4, 5, 4}
	usualTechCosts   = []int{3, 3, 5, 5, 7}
	usualTechPlanets = []int{1, 1, 2, 2, 3}
	usualInfluence   = []int{0, 0, 2, 2, 5}
)

const usualStartCost = 2

// bonusChoices are the bonuses' titles as a keyboard types them. A cell that starts with + would be a formula.
var bonusChoices = func() []string {
	titles := make([]string, bonusKinds)
	for b := range noBonus {
		titles[b] = strings.NewReplacer("−", "-", "+1 Influence", "Influence").Replace(bonusTexts[b].title)
	}
	return titles
}()

var (
	bonusColumn  = gamesheet.Column{Heading: "Bonus", Choices: bonusChoices, Help: "What it gives. It may be empty."}
	amountColumn = gamesheet.Column{Heading: "Amount", Max: maxAmount, Empty: 1, Optional: true, Help: "How many times it gives the bonus. Empty is once."}

	planetSheet = &gamesheet.Sheet{
		Name: "planets", Help: "The planets, with the start planets.", CSV: planetsCSV, MaxRows: 100, Unnamed: true, Adjust: adjustPlanets,
		Columns: []gamesheet.Column{
			gamesheet.Copies(maxPlanets / 2),
			{Heading: "Type", Choices: trackTitles[:planetTypes], Help: "The track that it opens."},
			{Heading: "Colonize", Max: maxCost, Help: "The icons that colonize it. Empty if none can."},
			{Heading: "Attack", Max: maxCost, Help: "The fighters that conquer it. Empty if none can."},
			bonusColumn, amountColumn,
			{Heading: "Start", Choices: []string{"", "yes", "no"}, Optional: true, Help: "Yes for a start planet, which is dealt and never surveyed."},
		},
	}
	technologySheet = &gamesheet.Sheet{
		Name: "technology", Help: "The spaces of the tech board.", CSV: technologyCSV, MaxRows: int(tracks) * maxSpaces, Unnamed: true, Adjust: adjustTechnology,
		Columns: []gamesheet.Column{
			{Heading: "Track", Choices: trackTitles[:], Help: "The track that it lies on."},
			{Heading: "Space", Min: 1, Max: 99, Help: "A track's spaces lie in the order of these numbers."},
			bonusColumn, amountColumn,
			{Heading: "Cost", Min: 1, Max: maxCost, Help: "The Research icons that buy it."},
			{Heading: "Planets", Max: maxNeeded, Help: "The face-up planets of the track's type that it needs; on Diverse, of each type."},
			{Heading: "Influence", Max: maxInfluence, Help: "What a marker scores that ends here."},
		},
	}
	faceSheet = &gamesheet.Sheet{
		Name: "faces", Help: "The faces of a die, each named by its role.", CSV: facesCSV, MaxRows: 100, Unnamed: true,
		Columns: []gamesheet.Column{gamesheet.Copies(maxFaces)},
	}
)

// adjustPlanets applies the options that price whole rows of the rulebook's table.
func adjustPlanets(c game.Config, t *gamesheet.Table) error {
	const ways = 3 // by Colonize, by Warfare or by either
	costs, startCost := c.Ints("planet_costs"), c.Int("start_planet_cost")
	priced := !slices.Equal(costs, usualPlanetCosts)
	if priced && t.Own {
		return errors.New("planet_costs prices the built-in planets: with your own, change the costs in the sheet")
	}
	for i, row := range t.Rows {
		cost := startCost
		switch start := isStartRow(row); {
		case start && startCost != usualStartCost:
		case !start && priced:
			// The sheet has each bonus in the three ways, and the third costs one more.
			cost = costs[i/ways%rows] + i%ways/2
		default:
			continue
		}
		for _, way := range []string{"Colonize", "Attack"} {
			if row.Int(way) > 0 {
				row.Set(way, cost)
			}
		}
	}
	return nil
}

func isStartRow(row gamesheet.Row) bool { return row.Choice("Start") == 1 }

// adjustTechnology applies the options that change a space on every track, where they are not at their defaults.
func adjustTechnology(c game.Config, t *gamesheet.Table) error {
	first := extraReroll + bonus(slices.Index(firstTechs, c.Text("first_tech")))
	for _, row := range t.Rows {
		i, onDiverse := row.Int("Space")-1, row.Choice("Track") == int(diverse)
		set := func(column, option string, usual []int) {
			if values := c.Ints(option); 0 <= i && i < spaces && !slices.Equal(values, usual) {
				row.Set(column, values[i])
			}
		}
		set("Cost", "tech_costs", usualTechCosts)
		set("Influence", "track_influence", usualInfluence)
		if onDiverse {
			continue
		}
		if set("Planets", "tech_planets", usualTechPlanets); i == 0 && first != extraReroll {
			row.Set("Bonus", bonusChoices[first])
		}
	}
	return nil
}

// The order of the tables.
const (
	planetSheetIndex = iota
	technologySheetIndex
	faceSheetIndex
)

func (r *rules) Tables() []*gamesheet.Table { return r.tables }

func (r *rules) readSheets(c game.Config) (err error) {
	if r.tables, err = gamesheet.ReadAll(c, planetSheet, technologySheet, faceSheet); err != nil {
		return err
	}
	return cmp.Or(r.readPlanets(r.tables[planetSheetIndex]), r.readTechnology(r.tables[technologySheetIndex]), r.readFaces(r.tables[faceSheetIndex]))
}

func readGrant(row gamesheet.Row) (grant, error) {
	g := grant{bonus(row.Choice("Bonus")), uint8(row.Int("Amount"))}
	switch {
	case g.amount == 0:
		return grant{noBonus, 1}, nil
	case g.amount > 1 && !g.bonus.addsUp():
		return g, row.Errorf("Amount", "%q does no more for a second copy: write 1", bonusTexts[g.bonus].title)
	}
	return g, nil
}

func (r *rules) readPlanets(t *gamesheet.Table) error {
	for _, start := range []bool{false, true} {
		r.bagPlanets = len(r.planetNames)
		for _, row := range t.Rows {
			if isStartRow(row) != start {
				continue
			}
			if err := r.addPlanet(row, start); err != nil {
				return err
			}
		}
	}
	if r.startPlanets < r.players {
		return fmt.Errorf("planets: %d players need as many start planets, and it has %d: write yes under Start, or raise their Copies", r.players, r.startPlanets)
	}
	sheet.NumberRepeats(r.planetNames, " #")
	r.planetBag = &game.Chance{Verb: "draw", Names: r.planetNames[:r.bagPlanets]}
	r.startBag = &game.Chance{Verb: "draw", Names: r.planetNames[r.bagPlanets:]}
	return nil
}

// addPlanet adds a tile for each copy of a planet in the bag, and one for all copies of a start planet.
func (r *rules) addPlanet(row gamesheet.Row, start bool) (err error) {
	p := tile{kind: track(row.Choice("Type")), colonize: row.Int("Colonize"), attack: row.Int("Attack"), copies: 1}
	if p.grant, err = readGrant(row); err != nil {
		return err
	}
	if p.appeal = p.usualAppeal(); p.colonize == 0 && p.attack == 0 {
		return row.Errorf("", "nobody could turn it up: write a cost under Colonize, Attack or both")
	}
	name, title, tiles := row.Key, row.Name(), row.Int("Copies")
	if title == "" {
		name = p.plainName(start)
	}
	if isPlainName(title) {
		title = ""
	}
	if start {
		r.startPlanets, p.copies, tiles = r.startPlanets+tiles, uint8(tiles), min(tiles, 1)
	}
	if n := len(r.planetNames) + tiles; n > maxPlanets {
		return row.Errorf("", "that makes %d planets, over the limit of %d (a start planet's copies count as one)", n, maxPlanets)
	}
	for range tiles {
		r.tiles[len(r.planetNames)] = p
		r.planetNames, r.planetTitles = append(r.planetNames, name), append(r.planetTitles, title)
	}
	return nil
}

// plainName leaves out the costs: "fertile-produce-cw" has a Produce icon, and falls to Colonize or to Warfare.
func (t tile) plainName(start bool) string {
	if start {
		return trackNames[t.kind] + "-start"
	}
	return trackNames[t.kind] + "-" + bonusTexts[t.bonus].name + "-" + "c"[:min(t.colonize, 1)] + "w"[:min(t.attack, 1)]
}

// isPlainName reports whether a name only lists what a planet has, and so is not shown to players.
func isPlainName(name string) bool {
	kind, _, dashed := strings.Cut(name, "-")
	return dashed && slices.Contains(trackNames[:], kind)
}

func (r *rules) readTechnology(t *gamesheet.Table) error {
	byPlace := func(a, b gamesheet.Row) int {
		return cmp.Or(cmp.Compare(a.Choice("Track"), b.Choice("Track")), cmp.Compare(a.Int("Space"), b.Int("Space")))
	}
	sorted := slices.SortedStableFunc(slices.Values(t.Rows), byPlace)
	for i, row := range sorted {
		on := row.Choice("Track")
		g, err := readGrant(row)
		switch {
		case err != nil:
			return err
		case i > 0 && byPlace(sorted[i-1], row) == 0:
			return row.Errorf("Space", "%s has a space %d already: give it another number", trackTitles[on], row.Int("Space"))
		case len(r.board[on]) == maxSpaces:
			return row.Errorf("", "%s is over the limit of %d spaces", trackTitles[on], maxSpaces)
		case len(r.board[on]) == 0:
			r.tracksInPlay++
		}
		r.board[on] = append(r.board[on], space{g, row.Int("Cost"), row.Int("Planets")})
		r.trackInfluence[on][len(r.board[on])] = row.Int("Influence")
	}
	if r.endsWithTracks && r.tracksInPlay == 0 {
		return errors.New("technology: it has no space, so the failsafe has no track to wait for")
	}
	return nil
}

func (r *rules) readFaces(t *gamesheet.Table) error {
	var copies [roles]int
	total := 0
	for _, row := range t.Rows {
		face := slices.Index(roleNames[:], strings.ToLower(row.Name()))
		if face < 0 {
			return row.Errorf("Name", "%v", game.Unknown("role", row.Name(), roleTitles[:]))
		}
		copies[face] += row.Int("Copies")
		if total += row.Int("Copies"); total > maxFaces {
			return row.Errorf("", "that makes %d faces, over the limit of %d", total, maxFaces)
		}
	}
	if total == 0 {
		return errors.New("faces: a die needs at least one")
	}
	r.die = &game.Chance{Verb: "roll"}
	for face := range roles {
		for range copies[face] {
			r.faces, r.die.Names = append(r.faces, die(face)), append(r.die.Names, roleNames[face])
		}
	}
	return nil
}
