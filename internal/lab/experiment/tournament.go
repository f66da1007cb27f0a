package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
)

// The sizes of a tournament.
const (
	maxEntrants = 2000
	maxIncluded = 6
	roundRobin  = 12 // with more entrants than this there are heats
	qualifiers  = 6  // from the heats
	challengers = 2  // that do best against the heats' leader
)

func prepareTournament(s *step) error {
	s.FixedSeats = new(false) // the sides always swap, whatever the study's other steps do
	entrants, err := s.prepareEntrants()
	if err != nil {
		return err
	}
	switch {
	case len(entrants) < 2 || len(entrants) > maxEntrants:
		return fmt.Errorf("entrants: there are %d, and there must be 2 to %d", len(entrants), maxEntrants)
	case len(s.Include) > maxIncluded:
		return fmt.Errorf("include: %d is over the limit of %d", len(s.Include), maxIncluded)
	}
	for i, entrant := range entrants {
		match := s.duel(entrant, entrants[(i+1)%len(entrants)])
		if s.together() {
			match = s.everySeat(entrant)
		}
		if _, err := match.arm.Check(s.game); err != nil {
			return fmt.Errorf("entrants: %w", err)
		}
	}
	s.answer = func(run *stepRun) error { return (&tournament{stepRun: run, entrants: entrants}).run() }
	if s.together() {
		s.answer = func(run *stepRun) error { return answerCommonTournament(run, entrants) }
	}
	return nil
}

// prepareEntrants works out who enters: the values of a per-seat option, or bots.
func (s *step) prepareEntrants() ([]string, error) {
	isBot := func(entrant string) bool { _, err := bot.Simulations(entrant, s.game); return err == nil }
	if s.Option == "" && len(s.Bots) == 1 && !slices.ContainsFunc(s.Entrants, isBot) {
		if at := slices.IndexFunc(s.game.Options, func(o game.Option) bool { return o.Entrants != nil }); at >= 0 {
			s.Option = s.game.Options[at].Name
		}
	}
	entrants := slices.Clone(s.Entrants)
	if s.Option == "" && len(entrants) == 0 {
		if entrants = s.Bots; len(entrants) == 1 {
			entrants = []string{s.Bots[0], "random", "easy", "normal"}
		}
		s.Entrants, s.Bots = unique(entrants), studyfile.Words{"easy"}
	}
	if len(s.Bots) > 1 {
		return nil, errors.New("bots: these entrants are all played by one bot, so name only one")
	}
	if err := s.prepareBase(); err != nil {
		return nil, err
	}
	if s.Option != "" {
		o, err := s.game.Option(s.Option)
		switch {
		case err != nil:
			return nil, err
		case !o.PerSeat || o.Name != s.Option:
			return nil, fmt.Errorf("option=%s: a tournament takes an option that each seat has for itself: sweep this one instead", s.Option)
		case len(entrants) == 0 && o.Entrants == nil:
			return nil, fmt.Errorf("option=%s: list the entrants", s.Option)
		case len(entrants) == 0:
			entrants = o.Entrants(s.base.rules.Config)
		}
	}
	return unique(slices.Concat(entrants, s.Include)), nil
}

func (s *step) duel(a, b string) setup {
	duel := s.base
	duel.label, duel.arm.Duel = a+" against "+b, &batch.Duel{Option: s.Option, Sides: [2]string{a, b}}
	return duel
}

type tournament struct {
	*stepRun
	entrants []string
	heats    []stats.Meeting
}

// A pairing is the games of two entrants.
type pairing struct {
	a, b int
	*series
}

func (t *tournament) playPairs(doing string, games int, pairs [][2]int) ([]pairing, error) {
	pairings, all := make([]pairing, len(pairs)), make([]*series, len(pairs))
	for i, pair := range pairs {
		all[i] = t.newSeries(t.duel(t.entrants[pair[0]], t.entrants[pair[1]]), batch.FirstBot)
		pairings[i] = pairing{pair[0], pair[1], all[i]}
	}
	return pairings, t.playEach(doing, games, all...)
}

func (p pairing) meeting() stats.Meeting {
	return stats.Meeting{A: p.a, B: p.b, Games: p.Games, Wins: p.ByMeasure[batch.FirstBot].Y}
}

func (t *tournament) run() (err error) {
	field := make([]int, len(t.entrants))
	for i := range field {
		field[i] = i
	}
	games := t.gamesOr(200)
	if len(field) > roundRobin {
		if field, err = t.qualify(field); err != nil {
			return err
		}
		games = t.gamesOr(100)
	}
	var pairs [][2]int
	for i, a := range field {
		for _, b := range field[i+1:] {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	// The final is played on fresh seeds, so the luck of the heats is no part of its figures.
	pairings, err := t.playPairs("the final", games, pairs)
	if err != nil {
		return err
	}
	t.conclude(field, pairings)
	return nil
}

// qualify finds the finalists: the best of the heats, those that do best against
// their leader, and those that the step includes.
func (t *tournament) qualify(all []int) ([]int, error) {
	field, games := slices.Clone(all), cmp.Or(t.HeatGames, 8)
	for round := 1; len(field) > qualifiers; round++ {
		if err := t.playHeat(round, field, games); err != nil {
			return nil, err
		}
		field, games = field[:max(len(field)/3, qualifiers)], 2*games
	}
	best, err := t.challenge(field[0], slices.DeleteFunc(slices.Clone(all), func(i int) bool { return slices.Contains(field, i) }))
	field = append(field, best...)
	for _, entrant := range t.Include {
		if at := slices.Index(t.entrants, entrant); !slices.Contains(field, at) {
			field = append(field, at)
		}
	}
	return field, err
}

// playHeat gives each entrant about that many games against others drawn by lot, and
// sorts the field by strength over all heats so far.
func (t *tournament) playHeat(round int, field []int, games int) error {
	luck := game.NewLuck(game.Seed(*t.Seed, uint64(round)))
	for i := range field {
		j := luck.Intn(i + 1)
		field[i], field[j] = field[j], field[i]
	}
	reach := min(max(games/4, 1), (len(field)-1)/2, 8)
	var pairs [][2]int
	for i, a := range field {
		for ahead := 1; ahead <= reach; ahead++ {
			pairs = append(pairs, [2]int{a, field[(i+ahead)%len(field)]})
		}
	}
	pairings, err := t.playPairs("heat "+strconv.Itoa(round), max(games/(2*reach), 2), pairs)
	if err != nil {
		return err
	}
	for _, p := range pairings {
		t.heats = append(t.heats, p.meeting())
	}
	strength := stats.Strengths(len(t.entrants), t.heats)
	slices.SortStableFunc(field, func(a, b int) int { return cmp.Compare(strength[b], strength[a]) })
	return nil
}

// challenge looks for the leader's counters, which may be too weak against the rest
// to come through the heats.
func (t *tournament) challenge(leader int, rest []int) ([]int, error) {
	var pairs [][2]int
	for _, entrant := range rest {
		pairs = append(pairs, [2]int{entrant, leader})
	}
	games := max(cmp.Or(t.HeatGames, 8)/2, 2)
	field, err := t.playPairs("challenging the leader", games, pairs)
	for err == nil {
		slices.SortStableFunc(field, func(a, b pairing) int { return cmp.Compare(b.wins().Mean, a.wins().Mean) })
		if field = field[:max(len(field)/3, challengers)]; len(field) == challengers {
			return []int{field[0].a, field[1].a}, nil
		}
		var all []*series
		for _, p := range field {
			all = append(all, p.series)
		}
		err = t.playEach("challenging the leader", games, all...)
		games *= 2
	}
	return nil, err
}
