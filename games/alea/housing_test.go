package alea

import (
	"fmt"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/gamekit/kittest"
)

// A bruteForce tries every bed for every patrician, and scores each try by the rulebook
// without the game's own scoring.
type bruteForce struct {
	cards  cards
	homes  []trialHome
	people []patrician
	best   [2]int // the score, and the value of the unhoused
}

type trialHome struct {
	colour, value int // the wild colour takes anyone as a native
	beds          [2]*patrician
}

func bestByBruteForce(e *estate) [2]int {
	b := bruteForce{cards: e.cards}
	for left := e.provinces; left != 0; left = left.rest() {
		b.homes = append(b.homes, trialHome{colour: left.first().colour(), value: left.first().value()})
	}
	for range e.cards[frontier] {
		b.homes = append(b.homes, trialHome{colour: colours, value: 2})
	}
	for left := e.patricians; left != 0; left = left.rest() {
		b.people = append(b.people, left.first())
	}
	b.try(0, 0, 0, 0)
	return b.best
}

// try houses the patricians from one on. Opened has a bit for each home with a foreigner.
func (b *bruteForce) try(next int, opened tiles[province], outside, outsideValue int) {
	if opened.size() > int(b.cards[openBorders]) {
		return
	}
	if next == len(b.people) {
		points := b.points() + outside*int(b.cards[hospitality])
		if points > b.best[0] || points == b.best[0] && outsideValue > b.best[1] {
			b.best = [2]int{points, outsideValue}
		}
		return
	}
	p := &b.people[next]
	b.try(next+1, opened, outside+1, outsideValue+p.value())
	for i := range b.homes {
		if h := &b.homes[i]; h.beds[p.sex()] == nil {
			h.beds[p.sex()] = p
			if h.colour == colours || h.colour == p.colour() {
				b.try(next+1, opened, outside, outsideValue)
			} else {
				b.try(next+1, opened.with(province(i)), outside, outsideValue)
			}
			h.beds[p.sex()] = nil
		}
	}
}

func (b *bruteForce) points() int {
	points, housed := 0, 0
	for _, h := range b.homes {
		worth := max(h.value-1, 0)
		for sex, p := range h.beds {
			if p == nil {
				continue
			}
			housed++
			points += p.value() + int(b.cards[[2]card{fathers, matrons}[sex]])
			if h.colour == colours || h.colour == p.colour() {
				worth = h.value
			}
		}
		if points += worth; h.beds[man] != nil && h.beds[woman] != nil {
			points += int(b.cards[dynasty])
		}
	}
	return points + housed/2*int(b.cards[census])
}

// randomEstate crowds its tiles into a few colours, and holds only cards that bear on housing.
func randomEstate(luck *game.Luck, provinces, patricians int) estate {
	var e estate
	spread, first := 1+luck.Intn(colours), luck.Intn(colours)
	colour := func() int { return (first + luck.Intn(spread)) % colours }
	for range luck.Intn(provinces + 1) {
		e.provinces = e.provinces.with(province(4*colour() + luck.Intn(4)))
	}
	if luck.Intn(4) == 0 {
		e.provinces = e.provinces.with(wildProvince)
	}
	for range luck.Intn(patricians + 1) {
		e.patricians = e.patricians.with(patrician(6*colour() + luck.Intn(6)))
	}
	for _, c := range []card{openBorders, frontier, dynasty, census, matrons, fathers, hospitality} {
		for range senateCards[c].copies {
			e.cards[c] += uint8(luck.Intn(5) / 3)
		}
	}
	return e
}

// checkLawful finds a patrician who is lost, doubled or in a bed that the rules forbid.
func checkLawful(e *estate, h *housing) error {
	people, opened, frontiers := h.unhoused, 0, 0
	var provinces tiles[province]
	for _, home := range h.all() {
		if home.frontier {
			frontiers++
		} else {
			provinces = provinces.with(home.tile)
		}
		if home.open {
			opened++
		}
		for sex, p := range home.residents {
			if p == nobody {
				continue
			}
			if people.has(p) || p.sex() != sex || p.colour() != home.tile.colour() && !home.open && home.tile != wildProvince {
				return fmt.Errorf("the %v cannot live in %+v", p, home)
			}
			people = people.with(p)
		}
	}
	if people != e.patricians || provinces != e.provinces || opened > int(e.cards[openBorders]) || frontiers != int(e.cards[frontier]) {
		return fmt.Errorf("the housing is not of this estate: %+v", h.all())
	}
	return nil
}

// housedBothWays returns the score and the tie-breaker, once the quick merit and the
// housing that is shown agree on them.
func housedBothWays(t *testing.T, e *estate) [2]int {
	t.Helper()
	r, h := &rules{chipsPerPoint: 2}, e.bestHousing()
	if err := checkLawful(e, &h); err != nil {
		t.Fatalf("%+v: %v", *e, err)
	}
	shown := [2]int{r.score(e, &h).total(), valueOf(h.unhoused)}
	if merit := r.merit(e); shown != [2]int{merit / point, merit % point} {
		t.Fatalf("%+v: the housing gives %v, and the merit %d and %d", *e, shown, merit/point, merit%point)
	}
	return shown
}

func TestTheHousingIsAsGoodAsBruteForce(t *testing.T) {
	luck := game.NewLuck(1)
	for range 5000 {
		e := randomEstate(luck, 5, 8)
		if got, best := housedBothWays(t, &e), bestByBruteForce(&e); got != best {
			t.Fatalf("%+v: the score and tie-breaker are %v, and brute force finds %v", e, got, best)
		}
	}
}

func TestLargeEstatesAreHousedLawfully(t *testing.T) {
	luck := game.NewLuck(2)
	for range 500 {
		e := randomEstate(luck, 25, 60)
		housedBothWays(t, &e)
	}
	everything := estate{provinces: 1<<provinceTiles - 1, patricians: allMen | allWomen, cards: position(t, 2, nil).deck}
	housedBothWays(t, &everything)
}

// BenchmarkHousing houses the estates that easy bots end four-player games with.
func BenchmarkHousing(b *testing.B) {
	m := kittest.NewMatch(b, Game, game.Settings{Players: 4}, "easy")
	var end *example
	var estates []estate
	for n := range 100 {
		end = exampleOf(m.Play(n))
		for _, p := range end.seated() {
			estates = append(estates, p.estate)
		}
	}
	for i := 0; b.Loop(); i++ {
		end.rules.merit(&estates[i%len(estates)])
	}
}
