package alea

import (
	"fmt"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// A bruteForce tries every bed for every patrician, and scores each try by the cards'
// columns without the game's own scoring.
type bruteForce struct {
	cards   []printedCard // one for each copy
	open    int
	homes   []trialHome
	people  []face
	outside []*face
	best    [2]int // the score, and the value of the unhoused
}

type trialHome struct {
	face // the wild colour takes anyone as a native
	beds [2]*face
}

func bestByBruteForce(r *rules, e *estate) [2]int {
	var b bruteForce
	for left := e.provinces; left != 0; left = left.rest() {
		b.homes = append(b.homes, trialHome{face: r.land(left.first())})
	}
	for _, kind := range e.cards.list() {
		switch c := r.senate[kind]; c.shelter {
		case frontier:
			b.homes = append(b.homes, trialHome{face: face{colour: wild, value: uint8(c.worth)}})
		case openBorders:
			b.open++
		default:
			b.cards = append(b.cards, c)
		}
	}
	for left := e.patricians; left != 0; left = left.rest() {
		b.people = append(b.people, r.person(left.first()))
	}
	b.try(0, 0, 0)
	return b.best
}

// try houses the patricians from one on. Opened has a bit for each home with a foreigner.
func (b *bruteForce) try(next int, opened tiles[province], outsideValue int) {
	if opened.size() > b.open {
		return
	}
	if next == len(b.people) {
		if points := b.points(); points > b.best[0] || points == b.best[0] && outsideValue > b.best[1] {
			b.best = [2]int{points, outsideValue}
		}
		return
	}
	p := &b.people[next]
	b.outside = append(b.outside, p)
	b.try(next+1, opened, outsideValue+int(p.value))
	b.outside = b.outside[:len(b.outside)-1]
	for i := range b.homes {
		if h := &b.homes[i]; h.beds[p.sex] == nil {
			h.beds[p.sex] = p
			if h.colour == wild || h.colour == p.colour {
				b.try(next+1, opened, outsideValue)
			} else {
				b.try(next+1, opened.with(province(i)), outsideValue)
			}
			h.beds[p.sex] = nil
		}
	}
}

func (b *bruteForce) points() int {
	points := 0
	for _, h := range b.homes {
		worth := max(int(h.value)-1, 0)
		for _, p := range h.beds {
			if p == nil {
				continue
			}
			if points += int(p.value); h.colour == wild || h.colour == p.colour {
				worth = int(h.value)
			}
		}
		points += worth
	}
	for i := range b.cards {
		points += b.cards[i].points * (b.count(&b.cards[i]) / b.cards[i].every)
	}
	return points
}

func (b *bruteForce) count(c *printedCard) (n int) {
	add := func(counts bool, p *face) {
		if counts && p != nil && (c.colour == anyColour || c.colour == int(p.colour)) {
			n++
		}
	}
	for _, p := range b.outside {
		add(c.per == perUnhoused, p)
	}
	for _, h := range b.homes {
		add(c.per == perHoused || c.per == perHousedMan || c.per == perCouple && h.beds[woman] != nil, h.beds[man])
		add(c.per == perHoused || c.per == perHousedWoman, h.beds[woman])
	}
	return n
}

// randomEstate crowds its tiles into a few colours, and holds only cards that bear on housing.
func randomEstate(r *rules, luck *game.Luck, provinces, patricians int) estate {
	var e estate
	spread, first := 1+luck.Intn(colours), luck.Intn(colours)
	colour := func() int { return (first + luck.Intn(spread)) % colours }
	for range luck.Intn(provinces + 1) {
		e.provinces |= oneOf(luck, r.provincesOf[colour()])
	}
	if luck.Intn(4) == 0 {
		e.provinces |= oneOf(luck, r.provincesOf[wild])
	}
	for range luck.Intn(patricians + 1) {
		e.patricians |= oneOf(luck, r.patriciansOf[colour()][luck.Intn(2)])
	}
	for kind, c := range r.senate {
		for n := 0; n < c.copies && (c.shelter != noShelter || c.per >= perCouple); n++ {
			e.cards[kind] += uint8(luck.Intn(5) / 3)
		}
	}
	return e
}

func oneOf[T province | patrician](luck *game.Luck, set tiles[T]) tiles[T] {
	for range luck.Intn(set.size()) {
		set = set.rest()
	}
	return set &^ set.rest()
}

// randomSheets has tiles of any values, twins and gaps, and any cards that bear on housing.
func randomSheets(luck *game.Luck) with {
	provinces, patricians := "Colour,Value,Copies\n", "Colour,Sex,Value,Copies\n"
	for colour, name := range colourNames {
		for range 2 {
			if provinces += fmt.Sprintf("%s,%d,%d\n", name, luck.Intn(3)+min(wild-colour, 1), luck.Intn(3)); colour != wild {
				for _, sex := range sexNames {
					patricians += fmt.Sprintf("%s,%s,%d,%d\n", name, sex, 1+luck.Intn(3)*luck.Intn(5), luck.Intn(3))
				}
			}
		}
	}
	senate := fmt.Sprintf("Name,Copies,Points,Per,Colour,Every,Housing\nOpen,%d,,,,,open borders\nWild,%d,%d,,,,wild province\n", luck.Intn(5), luck.Intn(3), luck.Intn(3))
	senate += fmt.Sprintf("Couples,2,%d,couple\nCensus,2,%d,housed patrician,,2\n", luck.Intn(3), luck.Intn(4))
	for i, per := range countedNames[perHoused:] {
		senate += fmt.Sprintf("Any %d,1,%d,%s\nSome %[1]d,2,%[4]d,%[3]s,%[5]s\n", i, luck.Intn(4), per, luck.Intn(4), colourNames[luck.Intn(colours)])
	}
	return with{"senate": senate, "provinces_sheet": provinces, "patricians": patricians}
}

// checkLawful finds a patrician who is lost, doubled or in a bed that the rules forbid.
func checkLawful(e *estate, h *housing) error {
	people := h.unhoused
	var provinces tiles[province]
	var unused [frontier + 1]int
	for _, kind := range e.cards.list() {
		unused[h.senate[kind].shelter]++
	}
	for _, home := range h.all() {
		if home.frontier {
			unused[frontier]--
		} else {
			provinces = provinces.with(home.tile)
		}
		if home.open {
			unused[openBorders]--
		}
		for sex, p := range home.residents {
			if p == nobody {
				continue
			}
			if f := h.person(p); people.with(p) == people || int(f.sex) != sex || f.colour != home.colour && !home.open && home.colour != wild {
				return fmt.Errorf("the %v cannot live in %+v", f, home)
			}
			people = people.with(p)
		}
	}
	if people != e.patricians || provinces != e.provinces || unused[openBorders] < 0 || unused[frontier] != 0 {
		return fmt.Errorf("the housing is not of this estate: %+v", h.all())
	}
	return nil
}

// housedBothWays returns the score and the tie-breaker, once the quick merit and the
// housing that is shown agree on them.
func housedBothWays(t *testing.T, r *rules, e *estate) [2]int {
	t.Helper()
	h := r.bestHousing(e)
	if err := checkLawful(e, &h); err != nil {
		t.Fatalf("%+v: %v", *e, err)
	}
	shown := [2]int{r.score(e, &h).total(), r.valueOf(h.unhoused)}
	if merit := r.merit(e); shown != [2]int{merit / point, merit % point} {
		t.Fatalf("%+v: the housing gives %v, and the merit %d and %d", *e, shown, merit/point, merit%point)
	}
	return shown
}

func TestTheHousingIsAsGoodAsBruteForce(t *testing.T) {
	luck := game.NewLuck(1)
	check := func(sheets with, estates, provinces, patricians int) {
		r := position(t, 2, sheets).rules
		for range estates {
			e := randomEstate(r, luck, provinces, patricians)
			if got, best := housedBothWays(t, r, &e), bestByBruteForce(r, &e); got != best {
				t.Fatalf("%v %+v: the score and tie-breaker are %v, and brute force finds %v", sheets, e, got, best)
			}
		}
	}
	check(nil, 5000, 5, 8)
	for range 60 {
		check(randomSheets(luck), 50, 4, 7)
	}
}

func TestLargeEstatesAreHousedLawfully(t *testing.T) {
	luck := game.NewLuck(2)
	r := position(t, 2, nil).rules
	for range 500 {
		e := randomEstate(r, luck, 25, 60)
		housedBothWays(t, r, &e)
	}
	for _, r := range []*rules{r, position(t, 2, with{"senate.Open Borders.copies": mostOpen, "senate.Frontier.copies": mostWild - 1}).rules} {
		everything := estate{tileSet: tileSet{1<<len(r.provinceBag.Names) - 1, r.ofSex[man] | r.ofSex[woman]}, cards: r.deck}
		housedBothWays(t, r, &everything)
	}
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
