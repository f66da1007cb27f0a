package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// These measures are taken in every scenario, and those of the campaign or of a
// single battle follow them.
const (
	roundsMeasure = iota
	committedMeasure
	talentsPaidMeasure
	cardsPaidMeasure
	disksLostMeasure
	lootMeasure
	decidedMeasure
	upsetMeasure
	commonMeasures
)

const (
	competitionsMeasure = commonMeasures + iota
	firstFightMeasure
	attackWonMeasure
	citiesMeasure
	wondersMeasure
	capturesMeasure
	eventsMeasure
	startPlayerMeasure
	sourceMeasures
	civilizationMeasures = sourceMeasures + int(sourceCount)
)

const (
	battleWinsMeasures = commonMeasures // Troy's, then Mycenae's
	disksLeftMeasures  = battleWinsMeasures + 2
	cityStandsMeasure  = disksLeftMeasures + 2
)

func (r *rules) Measures() []game.Measure {
	measures := []game.Measure{
		roundsMeasure:      {Name: "competition_rounds", Label: "rounds a Competition"},
		committedMeasure:   {Name: "cards_committed", Label: "cards committed a Competition"},
		talentsPaidMeasure: {Name: "talents_paid", Label: "talents paid for disks a Competition"},
		cardsPaidMeasure:   {Name: "cards_paid", Label: "cards paid for disks a Competition"},
		disksLostMeasure:   {Name: "disks_lost", Label: "coloured disks lost a Competition"},
		lootMeasure:        {Name: "loot", Label: "talents of loot a Competition"},
		decidedMeasure:     {Name: "decided", Label: "Competitions that leave one side alone", Share: true},
		upsetMeasure:       {Name: "upsets", Label: "Competitions won by a side that began smaller", Share: true},
	}
	if r.scenario != campaign {
		return append(measures,
			game.Measure{Name: "won_as.troy", Label: "battles won by Troy", Share: true},
			game.Measure{Name: "won_as.mycenae", Label: "battles won by Mycenae", Share: true},
			game.Measure{Name: "disks_left.troy", Label: "disks that Troy has left"},
			game.Measure{Name: "disks_left.mycenae", Label: "disks that Mycenae has left"},
			game.Measure{Name: "city_stands", Label: "battles that leave Mycenae a city", Share: true})
	}
	measures = append(measures,
		game.Measure{Name: "competitions", Label: "Competitions a game"},
		game.Measure{Name: "first_competition", Label: "the turn of the first Competition"},
		game.Measure{Name: "attacks_won", Label: "attacks that take the area", Share: true},
		game.Measure{Name: "cities", Label: "cities a player at the end"},
		game.Measure{Name: "wonders", Label: "wonders built a game"},
		game.Measure{Name: "wonders_captured", Label: "wonders captured a game"},
		game.Measure{Name: "events", Label: "events played a game"},
		game.Measure{Name: "start_player_wins", Label: "wins by the first in the opening turn order", Share: true})
	for _, name := range sourceNames {
		name = gamekit.Key(name)
		measures = append(measures, game.Measure{Name: "points." + name, Label: "points a player from " + name, Group: "Points"})
	}
	for _, civ := range r.civs[:r.players] {
		measures = append(measures, game.Measure{Name: "won_as." + civ.key, Label: "wins by " + civ.name, Group: "Civilizations", Share: true})
	}
	return measures
}

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	s := end.(*state)
	measureCompetitions(events, tally)
	if r.scenario != campaign {
		s.measureBattle(tally)
		return
	}
	s.measureCampaign(events, tally)
	s.measureAttacks(events, tally)
}

func measureCompetitions(events []game.Event, tally game.Tally) {
	var counts [commonMeasures]int
	var began [maxPlayers]int
	largest := 0
	for _, e := range events {
		switch e.Kind {
		case openEvent:
			counts, began, largest = [commonMeasures]int{}, [maxPlayers]int{}, 0
		case joinEvent:
			began[e.Seat] = e.Arg(0)
			largest = max(largest, e.Arg(0))
		case revealEvent:
			counts[committedMeasure]++
		case payTalentEvent:
			counts[talentsPaidMeasure]++
		case payCardEvent:
			counts[cardsPaidMeasure]++
		case loseEvent:
			counts[disksLostMeasure] += e.Arg(2)
		case closeEvent:
			counts[roundsMeasure] = e.Arg(1)
			for measure := range decidedMeasure {
				tally.Add(measure, float64(counts[measure]))
			}
			tally.AddIf(decidedMeasure, e.Seat != game.None)
			tally.AddIf(upsetMeasure, e.Seat != game.None && began[e.Seat] < largest)
		case lootEvent:
			tally[lootMeasure].Sum += float64(e.Arg(0))
		}
	}
}

func (s *state) measureBattle(tally game.Tally) {
	for seat := range s.seats() {
		civ, left := s.players[seat].civilization, s.disksOf(seat, s.rules.battle.area)
		tally.AddIf(battleWinsMeasures+int(civ), s.heldAlone(seat) != 0)
		tally.Add(disksLeftMeasures+int(civ), float64(left))
		if civ == mycenae {
			tally.AddIf(cityStandsMeasure, s.players[seat].cities() != 0)
		}
	}
}

func (s *state) measureCampaign(events []game.Event, tally game.Tally) {
	winners := s.Winners()
	var turn, competitions, wonders, captures, played int
	for _, e := range events {
		switch e.Kind {
		case turnEvent:
			if turn = e.Arg(0); turn == 1 {
				tally.Add(startPlayerMeasure, winners.Share(e.Seat, s.rules.players))
			}
		case openEvent:
			if competitions++; competitions == 1 {
				tally.Add(firstFightMeasure, float64(turn))
			}
		case buildEvent:
			wonders++
		case captureEvent:
			captures++
		case eventCardEvent:
			played++
		}
	}
	tally.Add(competitionsMeasure, float64(competitions))
	tally.Add(wondersMeasure, float64(wonders))
	tally.Add(capturesMeasure, float64(captures))
	tally.Add(eventsMeasure, float64(played))
	for seat := range s.seats() {
		p := &s.players[seat]
		tally.Add(citiesMeasure, float64(p.cities().count()))
		tally.Add(civilizationMeasures+int(p.civilization), winners.Share(seat, s.rules.players))
		for from, points := range p.points {
			tally.Add(sourceMeasures+from, float64(points))
		}
	}
}

// measureAttacks follows who was in each area first, to see how the others fare.
func (s *state) measureAttacks(events []game.Event, tally game.Tally) {
	var holder [areaCount]game.Seat
	for a := range holder {
		holder[a] = game.None
	}
	for seat := range s.seats() {
		civ := s.peopleOf(&s.players[seat])
		holder[civ.home] = seat
		for _, a := range civ.camps {
			holder[a] = seat
		}
	}
	var sides game.Seats
	for _, e := range events {
		switch a := e.Arg(0); e.Kind {
		case placeEvent, settleEvent:
			if holder[a] == game.None {
				holder[a] = e.Seat
			}
		case liftEvent, afflictEvent:
			if holder[a] == e.Seat && (e.Kind == liftEvent || e.Arg(2) == 0) {
				holder[a] = game.None
			}
		case openEvent:
			sides = 0
		case joinEvent:
			sides = sides.With(e.Seat)
		case closeEvent:
			if holder[a] != game.None && sides.Has(holder[a]) {
				tally.AddIf(attackWonMeasure, e.Seat != game.None && e.Seat != holder[a])
			}
			holder[a] = e.Seat
		}
	}
}
