package cards

import (
	"maps"
	"slices"
)

// IconNames lists the built-in icons, with their other names.
func IconNames() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(icons)), maps.Keys(iconAliases))))
}
