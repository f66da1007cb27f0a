package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/sheet"
)

const (
	balanceRounds  = 10
	balanceSeconds = 20.0 // a round
	balanceSeats   = 4000 // that a round restricts for each row and way, or gives each faction
)

// A balancer is a step of the kind "balance": a search for the numbers in one column of a
// sheet under which its rows are worth the same.
type balancer struct {
	*stepRun
	rows     []*balanceRow
	factions bool // the rows are sides that players have, and not things that they take
	// way is 1 if a higher number makes a row worth more, and -1 if less.
	way      int
	wayKnown bool
	// anchor is a faction that its own number cannot bring into line, so the others come to it.
	anchor *balanceRow
	// first is the rows' worth with their own numbers, from which the search can start again.
	first     []stats.Estimate
	retrained bool // the old numbers have had their further training
}

func prepareBalance(s *step) error {
	if err := s.prepareBase(); err != nil {
		return err
	}
	if !allSame(s.Bots) || *s.FixedSeats {
		return errors.New("balance takes one bot for all seats, and no fixed seats")
	}
	if s.Column == "" {
		return fmt.Errorf("column: say which numbers may change, as SHEET.COLUMN: %s", columnHint(s.base.rules))
	}
	if name, field, dotted := strings.Cut(s.Column, "."); dotted {
		s.Column = sheet.FieldName(name) + "." + sheet.FieldName(field)
	}
	cells, err := gamesheet.Cells(s.base.rules, s.Column)
	if err != nil {
		return fmt.Errorf("column: %w", err)
	}
	if strings.HasSuffix(s.Column, ".copies") {
		return fmt.Errorf("column=%s: copies say how often a row comes up, and not what it is worth: use tune for them", s.Column)
	}
	rows, factions := s.matchRows(cells)
	if len(rows) < 2 {
		return fmt.Errorf("column=%s: no two of its rows are factions or things that a move takes, so their worth cannot be compared", s.Column)
	}
	s.answer = func(run *stepRun) error {
		b := &balancer{stepRun: run, factions: factions, way: 1}
		switch _, field, _ := strings.Cut(s.Column, "."); {
		case strings.Contains(field, "cost") || strings.Contains(field, "price") || field == "points" && s.game.Lowest:
			b.way, b.wayKnown = -1, true
		case field == "points":
			b.wayKnown = true
		}
		for _, row := range rows {
			b.rows = append(b.rows, &row)
		}
		return b.run()
	}
	return nil
}

// numberColumns lists the columns that balance could change.
func numberColumns(rules *game.Ruleset) (columns []string) {
	for _, s := range gamesheet.Of(rules) {
		for _, c := range s.Columns {
			if c.Numbers && c.Role != sheet.Copies && c.Role != sheet.Name {
				columns = append(columns, s.Key+"."+c.Field)
			}
		}
	}
	return columns
}

func columnHint(rules *game.Ruleset) string {
	columns := numberColumns(rules)
	if len(columns) == 0 {
		return rules.Game.Name + " has no sheet with numbers"
	}
	return "try " + strings.Join(columns[:min(len(columns), 12)], ", ")
}

// columnFor returns the column that most likely sets a row's worth, or "" if it is in no sheet.
func (s *step) columnFor(row, group string) string {
	rank := func(column string) int {
		name, field, _ := strings.Cut(column, ".")
		rank := slices.IndexFunc([]string{"cost", "price", "points", ""}, func(word string) bool { return strings.Contains(field, word) })
		if name != group {
			rank += 4
		}
		return rank
	}
	columns := slices.DeleteFunc(numberColumns(s.base.rules), func(column string) bool {
		_, field, _ := strings.Cut(column, ".")
		return field == "x" || field == "y" || field == "id" // these only place or name a row
	})
	for _, column := range slices.SortedStableFunc(slices.Values(columns), func(a, b string) int { return rank(a) - rank(b) }) {
		cells, _ := gamesheet.Cells(s.base.rules, column)
		if len(cells) > 1 && slices.ContainsFunc(cells, func(c gamesheet.Cell) bool { return sameWords(c.Row, row) }) {
			return column
		}
	}
	return ""
}

func sameWords(a, b string) bool {
	return a == b || sheet.FieldName(a) != "" && sheet.FieldName(a) == sheet.FieldName(b)
}

// matchRows finds the faction or the tag of each row that is in the game.
func (s *step) matchRows(cells []gamesheet.Cell) (rows []balanceRow, factions bool) {
	least := min(0, slices.MinFunc(cells, func(a, b gamesheet.Cell) int { return a.Value - b.Value }).Value)
	add := func(cell gamesheet.Cell, subject string) {
		if least == 0 {
			cell.Min = max(cell.Min, 0) // the rules may never have met a number below 0
		}
		rows = append(rows, balanceRow{Cell: cell, subject: subject, now: cell.Value})
	}
	for _, name := range s.discoverMeasures(dryRuns[0]) {
		faction, is := strings.CutPrefix(name, batch.FactionPrefix)
		if at := slices.IndexFunc(cells, func(c gamesheet.Cell) bool { return sameWords(c.Row, faction) }); is && at >= 0 {
			add(cells[at], name)
		}
	}
	if len(rows) > 1 && !s.together() {
		return rows, true
	}
	name, _, _ := strings.Cut(s.Column, ".")
	copies, _ := gamesheet.Cells(s.base.rules, name+".copies")
	rows = nil
	for _, cell := range cells {
		if tag, found := tagOfRow(s.base.rules, name, cell.Row); found &&
			!slices.ContainsFunc(copies, func(c gamesheet.Cell) bool { return c.Row == cell.Row && c.Value == 0 }) {
			add(cell, tag.Name)
		}
	}
	return rows, false
}

// tagOfRow prefers a tag of the sheet's own group, since two sheets may have rows of one name.
func tagOfRow(rules *game.Ruleset, sheetKey, row string) (found game.Tag, ok bool) {
	for _, tag := range rules.Tags() {
		if tag.Group == sheetKey && tag.Label == row {
			return tag, true
		}
		if !ok && tag.Group != "word" && (sameWords(tag.Label, row) || sameWords(tag.Name, row)) {
			found, ok = tag, true
		}
	}
	return found, ok
}

// proposal returns the rules with the rows' present numbers.
func (b *balancer) proposal() (setup, error) {
	values := studyfile.Values{}
	for _, row := range b.rows {
		if row.now != row.Value {
			values[row.Key] = strconv.Itoa(row.now)
		}
	}
	s := b.base
	s.label, s.values, s.arm.Options = strings.Join(values.Pairs(), ", "), values, maps.Clone(s.arm.Options)
	maps.Copy(s.arm.Options, values)
	var err error
	s.rules, err = s.arm.Check(b.game)
	return s, err
}

// newTrial begins a series that measures every row's worth.
func (b *balancer) newTrial(s setup) *series {
	if b.factions {
		keep := []string{batch.FirstBot}
		for _, row := range b.rows {
			keep = append(keep, row.subject)
		}
		return b.newSeries(s, keep...)
	}
	var tags []game.Tag
	for _, row := range b.rows {
		at := slices.IndexFunc(s.rules.Tags(), func(tag game.Tag) bool { return tag.Name == row.subject })
		tags = append(tags, s.rules.Tags()[max(at, 0)])
	}
	screen := b.newScreen(s, tags)
	screen.arm.Screen.Offered = true
	return screen
}

// worthIn returns each row's worth in a trial. For a faction that is its wins. For anything
// else it is the wins that a seat gains each time it takes one: a favouring seat's wins less a
// barred one's, divided by how many more it took. A row that nobody could take has no games.
func (b *balancer) worthIn(trial *series) []stats.Estimate {
	worth := make([]stats.Estimate, len(b.rows))
	for i, row := range b.rows {
		if b.factions {
			worth[i] = trial.Estimate(row.subject)
			continue
		}
		s := trial.Screened[i]
		with, without := s.Favoured, s.Barred
		if min(with.Wins.Games, without.Wins.Games) < 4 {
			continue
		}
		if taken := float64(with.Uses)/with.Wins.X - float64(without.Uses)/without.Wins.X; taken > 0.05 {
			gap := s.Gap(stats.Alpha)
			worth[i] = stats.Estimate{
				Mean: gap.Estimate / taken, Low: gap.Low / taken, High: gap.High / taken, SE: (gap.High - gap.Low) / taken / (2 * 1.96),
				Games: max(with.Wins.Games, without.Wins.Games),
			}
		}
	}
	return worth
}

func (b *balancer) run() error {
	trial := b.newTrial(b.base)
	if err := b.playEach("first games", min(cmp.Or(b.Games, 24), 24), trial); err != nil {
		return err
	}
	games, players := balanceSeats, b.base.arm.Players
	if !b.factions {
		games = screenGames(balanceSeats, players)
	}
	games = cmp.Or(b.Games, max(min(games, b.affordable(trial, b.Bots[0], players, balanceSeconds)), 100))
	for round := 1; ; round++ {
		if err := b.playUpTo("round "+strconv.Itoa(round), games, trial); err != nil {
			return err
		}
		worth := b.worthIn(trial)
		if round == 1 {
			b.first = worth
		}
		if !b.adjust(worth, round == balanceRounds) {
			break
		}
		proposed, err := b.proposal()
		if err != nil {
			return fmt.Errorf("the rules refuse the numbers that were to be tried next: %w", err)
		}
		trial = b.newTrial(proposed)
	}
	return b.check(games)
}

// check measures the old and the new numbers afresh, since the search has kept those that were lucky.
func (b *balancer) check(games int) error {
	proposed, err := b.taughtProposal()
	if err != nil {
		return err
	}
	checks := []*series{b.newTrial(b.base)}
	if len(proposed.values) > 0 {
		checks = append(checks, b.newTrial(proposed))
	}
	if err := b.playEach("fresh seeds", games, checks...); err != nil {
		return err
	}
	before, after := checks[0], checks[len(checks)-1]
	if b.factions && after != before && b.undoUseless(b.worthIn(before), b.worthIn(after)) {
		proposed, after = b.base, before
	}
	// A row may have been out of line by chance, or only once others had changed. Games without its change tell which.
	if undone := b.undoDoubtful(b.worthIn(before)); len(undone) > 0 {
		fewer, err := b.taughtProposal()
		if err != nil {
			return err
		}
		again := before
		if len(fewer.values) > 0 {
			again = b.newTrial(fewer)
			if err := b.playEach("fewer changes", games, again); err != nil {
				return err
			}
		}
		if !b.redoIfNeeded(undone, b.worthIn(again)) {
			proposed, after = fewer, again
		}
	}
	b.reportBalancing(proposed, before, after)
	return nil
}

// taughtProposal returns the proposal. The search's bots had learned the old numbers, so the old
// and the new now get the same further training.
func (b *balancer) taughtProposal() (setup, error) {
	proposed, err := b.proposal()
	if err != nil {
		return proposed, fmt.Errorf("the rules refuse the numbers that came out best: %w", err)
	}
	if len(proposed.values) > 0 && b.model != "" && (b.requiresModel() || b.searches()) {
		arms := []batch.Arm{b.base.arm, proposed.arm}
		if b.retrained {
			arms = arms[1:]
		}
		b.retrained, err = true, b.teachArms(arms)
	}
	return proposed, err
}
