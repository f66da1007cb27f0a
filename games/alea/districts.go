package alea

import "math/bits"

// alikeSets is how many sets there are of the patricians of one colour and sex.
const alikeSets = 1 << maxPatriciansASex

// districtTables say what any holding of one colour is worth. A holding is a bit for each
// of the colour's provinces, and a bit for each of its men and then its women.
type districtTables struct {
	firstProvince, firstPatrician uint8
	provinceMask, men             uint8
	peopleMask                    uint16

	lands   [1 << maxProvincesAColour]lands
	natives []natives // a row for each number of provinces, with an entry for each set of people
	// topValues gives the summed value of the n highest in a set of one sex.
	topValues [2][alikeSets][maxPatriciansASex + 1]uint8
}

// lands sums up some provinces of one colour.
type lands struct {
	points int16  // while they are empty
	row    uint16 // where the natives for that many provinces begin
}

// natives counts one colour, when its provinces house nobody else.
type natives struct {
	points, freeBeds uint8
	couples          uint8
	homeless         uint16
	// worth adds what the free beds and the homeless may yet bring, by the rounds that are left.
	worth [len(hopes)]int16
}

func (t *districtTables) provinces(held *tileSet) uint8 {
	return uint8(held.provinces>>(t.firstProvince&63)) & t.provinceMask
}

func (t *districtTables) people(held *tileSet) int {
	return int(uint16(held.patricians>>(t.firstPatrician&63)) & t.peopleMask)
}

func (t *districtTables) bySex(people int) [2]uint8 {
	return [2]uint8{uint8(people & (1<<t.men - 1)), uint8(people >> t.men)}
}

func (t *districtTables) fill(c *components, colour int) {
	provinces, bySex := c.provincesOf[colour], c.patriciansOf[colour]
	people := bySex[man] | bySex[woman]
	t.firstProvince, t.provinceMask = uint8(provinces.first()), uint8(int(1)<<provinces.size()-1)
	t.firstPatrician, t.peopleMask, t.men = uint8(people.first()), 1<<people.size()-1, uint8(bySex[man].size())
	sets := 1 << people.size()
	for left := provinces; left != 0; left = left.rest() {
		c.lands[left.first()].step = uint16(sets)
	}
	for left := people; left != 0; left = left.rest() {
		c.people[left.first()].step = 1 << (left.first() - people.first())
	}
	for held := range 1 << provinces.size() {
		t.lands[held].row = uint16(bits.OnesCount(uint(held)) * sets)
		for left := tiles[province](held) << t.firstProvince; left != 0; left = left.rest() {
			t.lands[held].points += int16(c.land(left.first()).value) - 1
		}
	}
	for sex, alike := range bySex {
		for held := range 1 << alike.size() {
			sums := &t.topValues[sex][held]
			for n, left := 1, tiles[patrician](held)<<alike.first(); left != 0; n, left = n+1, left.without(left.last()) {
				sums[n] = sums[n-1] + c.person(left.last()).value
			}
		}
	}
	t.natives = make([]natives, (provinces.size()+1)*sets)
	for i := range t.natives {
		t.natives[i] = t.house(c, bySex, i/sets, i%sets)
	}
}

// house puts the highest men and women into some provinces, and spreads them out.
func (t *districtTables) house(c *components, bySex [2]tiles[patrician], provinces, people int) natives {
	all := tiles[patrician](people) << t.firstPatrician
	homeless := all
	var housed [2]int
	for sex, alike := range bySex {
		for ; housed[sex] < provinces && homeless&alike != 0; housed[sex]++ {
			homeless = homeless.without((homeless & alike).last())
		}
	}
	heads := housed[man] + housed[woman]
	points, beds := c.valueOf(all&^homeless)+min(heads, provinces), 2*provinces-heads
	n := natives{points: uint8(points), freeBeds: uint8(beds), couples: uint8(min(housed[man], housed[woman])), homeless: uint16(homeless >> t.firstPatrician)}
	for left, hope := range hopes {
		n.worth[left] = int16(whole*points + hope*(beds+c.valueOf(homeless))*3/4)
	}
	return n
}
