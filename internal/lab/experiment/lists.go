package experiment

import "slices"

// unique returns the first of each item in a list.
func unique(list []string) []string {
	return uniqueBy(list, func(item string) string { return item })
}

// uniqueBy returns the first item with each key.
func uniqueBy[T any](list []T, key func(T) string) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool {
		k := key(item)
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}

// evenlySpread returns up to so many items, from the first of a list to its last.
func evenlySpread[T any](list []T, most int) []T {
	picked := make([]T, min(len(list), most))
	for i := range picked {
		picked[i] = list[i*(len(list)-1)/max(len(picked)-1, 1)]
	}
	return picked
}

func median(figures []float64) float64 {
	if len(figures) == 0 {
		return 0
	}
	figures = slices.Sorted(slices.Values(figures))
	return (figures[(len(figures)-1)/2] + figures[len(figures)/2]) / 2
}

func allSame(bots []string) bool {
	return !slices.ContainsFunc(bots, func(level string) bool { return level != bots[0] })
}
