package batch

import (
	"slices"
	"strings"

	"lusory.example/game"
)

// Matches reports whether a pattern names a thing: by its name, in which * stands
// for any text, or by its group.
func Matches(pattern, name, group string) bool {
	if group != "" && strings.EqualFold(pattern, group) && pattern != strings.ToLower(name) {
		return true
	}
	pieces := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(name, pieces[0])
	if len(pieces) == 1 || !ok {
		return pattern == name
	}
	for _, piece := range pieces[1 : len(pieces)-1] {
		if _, rest, ok = strings.Cut(rest, piece); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, pieces[len(pieces)-1])
}

// FindTags returns the indexes of the tags that some names, groups or patterns stand for.
// Each may be a list with commas. A name that is both a tag's and a group's means the tag.
func FindTags(rules *game.Ruleset, patterns ...string) ([]int, error) {
	all := rules.Tags()
	var found []int
	taken := make([]bool, len(all))
	for _, pattern := range splitLists(all, patterns) {
		exact, matched := slices.ContainsFunc(all, func(t game.Tag) bool { return t.Name == pattern }), false
		for i, tag := range all {
			if tag.Name == pattern || !exact && Matches(pattern, tag.Name, tag.Group) {
				if matched = true; !taken[i] {
					found, taken[i] = append(found, i), true
				}
			}
		}
		if !matched {
			var names []string
			for _, tag := range all {
				names = append(names, tag.Name, tag.Group)
			}
			return nil, game.Unknown(rules.Game.Name+" tag or group", pattern, slices.Compact(slices.Sorted(slices.Values(names))))
		}
	}
	return found, nil
}

func splitLists(all []game.Tag, lists []string) (patterns []string) {
	for _, list := range lists {
		if slices.ContainsFunc(all, func(t game.Tag) bool { return t.Name == list || t.Group != "" && t.Group == list }) {
			patterns = append(patterns, list)
		} else if list != "" {
			for pattern := range strings.SplitSeq(list, ",") {
				patterns = append(patterns, strings.TrimSpace(pattern))
			}
		}
	}
	return patterns
}
