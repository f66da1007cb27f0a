package innersea

import "math/bits"

// An area is a land or a sea. They are numbered from east to west, which is the
// order of Competitions.
type area int8

const nowhere area = -1

const (
	assyria area = iota
	arabia
	syria
	phoeniciaHome
	hatti
	canaan
	cilicia
	sinai
	levantineSea
	cyprus
	blackSea
	phrygia
	egyptHome
	lycia
	lycianSea
	egyptianSea
	thebes
	rhodes
	ionia
	troyHome
	libya
	thrace
	cretanSea
	aegeanSea
	crete
	libyanSea
	mycenaeHome
	hellas
	cyrene
	illyria
	ionianSea
	adriaticSea
	gulfOfSyrtis
	sicily
	tripolitania
	italy
	tyrrhenianSea
	carthageHome
	balearicSea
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
	assyria:       {"Assyria", land, 5, setOf(syria, hatti, cilicia)},
	arabia:        {"Arabia", land, 5, setOf(phoeniciaHome, canaan, sinai)},
	syria:         {"Syria", land, 5, setOf(assyria, phoeniciaHome, cilicia, levantineSea)},
	phoeniciaHome: {"Phoenicia", land, 5, setOf(arabia, syria, canaan, levantineSea)},
	hatti:         {"Hatti", land, 5, setOf(assyria, cilicia, blackSea, phrygia)},
	canaan:        {"Canaan", land, 4, setOf(arabia, phoeniciaHome, sinai, levantineSea)},
	cilicia:       {"Cilicia", land, 5, setOf(assyria, syria, hatti, levantineSea, phrygia, lycia, lycianSea)},
	sinai:         {"Sinai", land, 4, setOf(arabia, canaan, levantineSea, egyptHome, egyptianSea, thebes)},
	levantineSea:  {"Levantine Sea", sea, 4, setOf(syria, phoeniciaHome, canaan, cilicia, sinai, cyprus, lycianSea, egyptianSea)},
	cyprus:        {"Cyprus", land, 4, setOf(levantineSea, lycianSea)},
	blackSea:      {"Black Sea", sea, 2, setOf(hatti, phrygia, troyHome, thrace, aegeanSea)},
	phrygia:       {"Phrygia", land, 5, setOf(hatti, cilicia, blackSea, lycia, ionia, troyHome)},
	egyptHome:     {"Egypt", land, 4, setOf(sinai, egyptianSea, thebes, libya)},
	lycia:         {"Lycia", land, 2, setOf(cilicia, phrygia, lycianSea, ionia)},
	lycianSea:     {"Lycian Sea", sea, 3, setOf(cilicia, levantineSea, cyprus, lycia, egyptianSea, rhodes, ionia, cretanSea, libyanSea)},
	egyptianSea:   {"Egyptian Sea", sea, 4, setOf(sinai, levantineSea, egyptHome, lycianSea, libya, libyanSea)},
	thebes:        {"Thebes", land, 4, setOf(sinai, egyptHome, libya)},
	rhodes:        {"Rhodes", land, 2, setOf(lycianSea, cretanSea)},
	ionia:         {"Ionia", land, 2, setOf(phrygia, lycia, lycianSea, troyHome, cretanSea, aegeanSea)},
	troyHome:      {"Troy", land, 2, setOf(blackSea, phrygia, ionia, thrace, aegeanSea)},
	libya:         {"Libya", land, 3, setOf(egyptHome, egyptianSea, thebes, libyanSea, cyrene)},
	thrace:        {"Thrace", land, 2, setOf(blackSea, troyHome, aegeanSea, hellas, illyria)},
	cretanSea:     {"Cretan Sea", sea, 2, setOf(lycianSea, rhodes, ionia, aegeanSea, crete, libyanSea, mycenaeHome, hellas, ionianSea)},
	aegeanSea:     {"Aegean Sea", sea, 2, setOf(blackSea, ionia, troyHome, thrace, cretanSea, hellas)},
	crete:         {"Crete", land, 2, setOf(cretanSea, libyanSea)},
	libyanSea:     {"Libyan Sea", sea, 3, setOf(lycianSea, egyptianSea, libya, cretanSea, crete, cyrene, ionianSea, gulfOfSyrtis)},
	mycenaeHome:   {"Mycenae", land, 2, setOf(cretanSea, hellas, ionianSea)},
	hellas:        {"Hellas", land, 2, setOf(thrace, cretanSea, aegeanSea, mycenaeHome, illyria, ionianSea)},
	cyrene:        {"Cyrene", land, 3, setOf(libya, libyanSea, gulfOfSyrtis, tripolitania)},
	illyria:       {"Illyria", land, 2, setOf(thrace, hellas, adriaticSea, italy)},
	ionianSea:     {"Ionian Sea", sea, 2, setOf(cretanSea, libyanSea, mycenaeHome, hellas, adriaticSea, gulfOfSyrtis, sicily, italy, tyrrhenianSea)},
	adriaticSea:   {"Adriatic Sea", sea, 3, setOf(illyria, ionianSea, italy)},
	gulfOfSyrtis:  {"Gulf of Syrtis", sea, 5, setOf(libyanSea, cyrene, ionianSea, sicily, tripolitania, tyrrhenianSea, carthageHome)},
	sicily:        {"Sicily", land, 4, setOf(ionianSea, gulfOfSyrtis, italy, tyrrhenianSea)},
	tripolitania:  {"Tripolitania", land, 6, setOf(cyrene, gulfOfSyrtis, carthageHome)},
	italy:         {"Italy", land, 4, setOf(illyria, ionianSea, adriaticSea, sicily, tyrrhenianSea, balearicSea)},
	tyrrhenianSea: {"Tyrrhenian Sea", sea, 6, setOf(ionianSea, gulfOfSyrtis, sicily, italy, carthageHome, balearicSea)},
	carthageHome:  {"Carthage", land, 6, setOf(gulfOfSyrtis, tripolitania, tyrrhenianSea, balearicSea, iberia)},
	balearicSea:   {"Balearic Sea", sea, 6, setOf(italy, tyrrhenianSea, carthageHome, iberia)},
	iberia:        {"Iberia", land, 6, setOf(carthageHome, balearicSea)},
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
