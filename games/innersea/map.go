package innersea

import "math/bits"

// An area is a land or a sea. They are numbered from east to west, which is the
// order of Competitions.
type area int8

const nowhere area = -1

const (
	syria area = iota
	phoeniciaHome
	hatti
	canaan
	levantineSea
	cilicia
	sinai
	cyprus
	blackSea
	phrygia
	egyptHome
	egyptianSea
	lycia
	lycianSea
	ionia
	troyHome
	libya
	thrace
	cretanSea
	aegeanSea
	crete
	libyanSea
	attica
	macedonia
	mycenaeHome
	cyrene
	epirus
	ionianSea
	illyria
	adriaticSea
	gulfOfSyrtis
	sicily
	tripolitania
	italy
	tyrrhenianSea
	carthageHome
	balearicSea
	gaul
	numidia
	iberia
	areaCount
)

type terrain uint8

const (
	land terrain = iota
	sea
)

// atlas is the map. An area is in play with at least its number of players.
var atlas = [areaCount]struct {
	name       string
	terrain    terrain
	players    int
	neighbours areaSet
}{
	syria:         {"Syria", land, 5, setOf(phoeniciaHome, hatti, cilicia, levantineSea)},
	phoeniciaHome: {"Phoenicia", land, 5, setOf(syria, canaan, levantineSea)},
	hatti:         {"Hatti", land, 5, setOf(syria, cilicia, phrygia, blackSea)},
	canaan:        {"Canaan", land, 4, setOf(phoeniciaHome, sinai, levantineSea)},
	levantineSea:  {"Levantine Sea", sea, 5, setOf(syria, phoeniciaHome, canaan, cilicia, cyprus, egyptianSea, lycianSea)},
	cilicia:       {"Cilicia", land, 5, setOf(syria, hatti, phrygia, lycia, levantineSea, lycianSea)},
	sinai:         {"Sinai", land, 4, setOf(canaan, egyptHome, egyptianSea)},
	cyprus:        {"Cyprus", land, 4, setOf(levantineSea, lycianSea)},
	blackSea:      {"Black Sea", sea, 2, setOf(hatti, phrygia, troyHome, thrace, aegeanSea)},
	phrygia:       {"Phrygia", land, 2, setOf(hatti, cilicia, lycia, ionia, troyHome, blackSea)},
	egyptHome:     {"Egypt", land, 4, setOf(sinai, libya, egyptianSea)},
	egyptianSea:   {"Egyptian Sea", sea, 4, setOf(sinai, egyptHome, libya, levantineSea, lycianSea, libyanSea)},
	lycia:         {"Lycia", land, 3, setOf(cilicia, phrygia, ionia, lycianSea)},
	lycianSea:     {"Lycian Sea", sea, 3, setOf(cilicia, cyprus, lycia, crete, levantineSea, egyptianSea, cretanSea, libyanSea)},
	ionia:         {"Ionia", land, 2, setOf(phrygia, lycia, troyHome, cretanSea, aegeanSea)},
	troyHome:      {"Troy", land, 2, setOf(phrygia, ionia, thrace, blackSea, aegeanSea)},
	libya:         {"Libya", land, 3, setOf(egyptHome, cyrene, egyptianSea, libyanSea)},
	thrace:        {"Thrace", land, 2, setOf(troyHome, macedonia, blackSea, aegeanSea)},
	cretanSea:     {"Cretan Sea", sea, 2, setOf(ionia, crete, attica, mycenaeHome, lycianSea, aegeanSea, libyanSea, ionianSea)},
	aegeanSea:     {"Aegean Sea", sea, 2, setOf(ionia, troyHome, thrace, attica, macedonia, blackSea, cretanSea)},
	crete:         {"Crete", land, 2, setOf(lycianSea, cretanSea, libyanSea)},
	libyanSea:     {"Libyan Sea", sea, 3, setOf(libya, crete, cyrene, egyptianSea, lycianSea, cretanSea, ionianSea, gulfOfSyrtis)},
	attica:        {"Attica", land, 2, setOf(macedonia, mycenaeHome, epirus, cretanSea, aegeanSea, ionianSea)},
	macedonia:     {"Macedonia", land, 2, setOf(thrace, attica, epirus, illyria, aegeanSea)},
	mycenaeHome:   {"Mycenae", land, 2, setOf(attica, cretanSea, ionianSea)},
	cyrene:        {"Cyrene", land, 3, setOf(libya, tripolitania, libyanSea, gulfOfSyrtis)},
	epirus:        {"Epirus", land, 2, setOf(attica, macedonia, illyria, ionianSea, adriaticSea)},
	ionianSea:     {"Ionian Sea", sea, 2, setOf(attica, mycenaeHome, epirus, sicily, italy, cretanSea, libyanSea, adriaticSea, gulfOfSyrtis, tyrrhenianSea)},
	illyria:       {"Illyria", land, 4, setOf(macedonia, epirus, italy, adriaticSea)},
	adriaticSea:   {"Adriatic Sea", sea, 5, setOf(epirus, illyria, italy, ionianSea)},
	gulfOfSyrtis:  {"Gulf of Syrtis", sea, 6, setOf(cyrene, sicily, tripolitania, carthageHome, libyanSea, ionianSea, tyrrhenianSea)},
	sicily:        {"Sicily", land, 6, setOf(italy, ionianSea, gulfOfSyrtis, tyrrhenianSea)},
	tripolitania:  {"Tripolitania", land, 6, setOf(cyrene, carthageHome, gulfOfSyrtis)},
	italy:         {"Italy", land, 5, setOf(illyria, sicily, gaul, ionianSea, adriaticSea, tyrrhenianSea)},
	tyrrhenianSea: {"Tyrrhenian Sea", sea, 6, setOf(sicily, italy, carthageHome, ionianSea, gulfOfSyrtis, balearicSea)},
	carthageHome:  {"Carthage", land, 6, setOf(tripolitania, numidia, gulfOfSyrtis, tyrrhenianSea)},
	balearicSea:   {"Balearic Sea", sea, 6, setOf(gaul, numidia, iberia, tyrrhenianSea)},
	gaul:          {"Gaul", land, 6, setOf(italy, iberia, balearicSea)},
	numidia:       {"Numidia", land, 6, setOf(carthageHome, iberia, balearicSea)},
	iberia:        {"Iberia", land, 6, setOf(gaul, numidia, balearicSea)},
}

var lands, seas = areasOf(land), areasOf(sea)

func (a area) String() string   { return atlas[a].name }
func (a area) terrain() terrain { return terrain(seas >> uint(a) & 1) }

// inWords returns the name as it stands in a sentence.
func (a area) inWords() string {
	if a.terrain() == sea {
		return "the " + a.String()
	}
	return a.String()
}

func areasOf(t terrain) (set areaSet) {
	for a := range areaCount {
		if atlas[a].terrain == t {
			set = set.with(a)
		}
	}
	return set
}

func areasFor(players int) (set areaSet) {
	for a := range areaCount {
		if atlas[a].players <= players {
			set = set.with(a)
		}
	}
	return set
}

// An areaSet combines with others by the operators &, | and &^.
type areaSet uint64

func setOf(areas ...area) (set areaSet) {
	for _, a := range areas {
		set = set.with(a)
	}
	return set
}

func (s areaSet) with(a area) areaSet { return s | 1<<(uint(a)&63) }
func (s areaSet) has(a area) bool     { return s>>(uint(a)&63)&1 != 0 }
func (s areaSet) count() int          { return bits.OnesCount64(uint64(s)) }
func (s areaSet) easternmost() area   { return area(bits.TrailingZeros64(uint64(s))) }

func (s areaSet) withIf(a area, member bool) areaSet {
	if member {
		return s.with(a)
	}
	return s &^ (1 << (uint(a) & 63))
}

// each yields the areas from east to west.
func (s areaSet) each(yield func(area) bool) {
	for ; s != 0 && yield(s.easternmost()); s &= s - 1 {
	}
}

// andNeighbours returns the set with every area that touches it.
func (s areaSet) andNeighbours() areaSet {
	wider := s
	for a := range s.each {
		wider |= atlas[a].neighbours
	}
	return wider
}
