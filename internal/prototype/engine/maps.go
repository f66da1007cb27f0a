package engine

import (
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// mapInfo is what a map, its spaces and its routes have beyond other boards'. A route is a
// space too, and a map's routes follow its other spaces.
type mapInfo struct {
	routes []int         // zones: all of a map's, or those that end at a space
	links  []int         // of a space: those that the column Links joins it to, among the map's spaces
	route  *design.Route // of a route
}

// joinSpaces links the spaces of the map that was added last, and adds its routes.
func (r *Rules) joinSpaces(board int, spaces *sheetInfo, problems *design.Problems) {
	z := r.zones[board].declared
	var routes *sheetInfo
	var routesInPlay *sheet.Sheet
	if z.Routes != "" {
		if routes = r.sheet(z.Routes, z.Line, problems); routes == nil {
			return
		}
		routesInPlay = routes.inPlay
	}
	network := design.ReadNetwork(spaces.inPlay, routesInPlay, problems)
	if r.spaces+len(network.Routes) > design.MaxSpaces {
		problems.Errorf(design.File, z.Line, "%s has %d routes: all boards together may have %d spaces and routes", z.Name, len(network.Routes), design.MaxSpaces)
	}
	if problems.Err() != nil {
		return
	}
	for i, links := range network.Links {
		space := &r.zones[board+1+i]
		space.links = links
		for _, other := range links {
			space.neighbours = append(space.neighbours, board+1+other)
		}
	}
	if routes != nil {
		r.addRoutes(board, routes, network.Routes)
	}
	for i := range network.Links {
		space := &r.zones[board+1+i]
		slices.Sort(space.neighbours)
		space.neighbours = slices.Compact(space.neighbours)
	}
}

func (r *Rules) addRoutes(board int, from *sheetInfo, routes []design.Route) {
	keys, names := from.RowKeys(), make([]string, len(routes))
	for i, route := range routes {
		names[i] = keys[route.Row]
	}
	for i, name := range sheet.NumberRepeats(names, " #") {
		id, route := len(r.zones), r.zones[board]
		a, b := board+1+routes[i].Ends[0], board+1+routes[i].Ends[1]
		route.order, route.board, route.space, route.column = inLine, board, r.spaces, id-board-1
		route.id, route.name, route.sheetRow = route.id+"."+strconv.Itoa(route.column), name, from.firstRow+routes[i].Row
		route.mapInfo, route.neighbours = mapInfo{route: &routes[i]}, []int{a, b}
		r.zones = append(r.zones, route)
		r.spaces++
		for _, zone := range []int{board, a, b} {
			r.zones[zone].routes = append(r.zones[zone].routes, id)
		}
		r.zones[a].neighbours, r.zones[b].neighbours = append(r.zones[a].neighbours, b), append(r.zones[b].neighbours, a)
	}
}

// positions returns where the spaces of a map or a track lie, or nil if the page is to decide.
func (r *Rules) positions(board int, problems *design.Problems) [][2]int {
	spaces := r.zones[board+1:][:r.zones[board].plainSpaces()]
	names := make([]string, len(spaces))
	for i := range spaces {
		names[i] = spaces[i].name
	}
	var from *sheet.Sheet
	if row := spaces[0].sheetRow; row >= 0 {
		from = r.rows[row].sheet.inPlay
	}
	return r.zones[board].declared.Positions(names, from, problems)
}

// spaceNamed returns the first space or route of a board that has a name, in any case.
func (s *State) spaceNamed(board int, name string) script.Value {
	spaces := s.rules.zones[board+1:][:s.rules.zones[board].size()]
	for i := range spaces {
		if strings.EqualFold(spaces[i].name, name) {
			s.machine.Charge(i / 2)
			return script.Make(tagZone, board+1+i, 0)
		}
	}
	names := make([]string, len(spaces))
	for i := range spaces {
		names[i] = spaces[i].name
	}
	s.machine.Failf("%s: %v", s.rules.zones[board].name, game.Unknown("space", name, names))
	return script.None
}

func (s *State) zoneList(zones []int) script.Value {
	list, items := s.machine.NewList(len(zones))
	for i, zone := range zones {
		items[i] = script.Make(tagZone, zone, 0)
	}
	return list
}
