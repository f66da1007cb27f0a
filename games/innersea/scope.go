package innersea

import (
	"fmt"
	"slices"

	"lusory.example/game"
)

// checkScope refuses a change to an option that the scenario would never read.
func checkScope(c game.Config) error {
	scenario := c.Text("scenario")
	for _, group := range []struct {
		options []game.Option
		readBy  []string
		advice  string
	}{
		{campaignOptions, []string{campaign}, "it is a rule of the campaign"},
		{civilizationOptions, []string{campaign}, "a single battle takes its white disks from troy_white and mycenae_white"},
		{slices.Concat(competitionOptions, fightSheetOptions), []string{campaign, troyScenario}, "the lesson keeps the example's rules, so use the variant troy"},
		{battleOptions, []string{troyScenario}, "it sets up a single battle, so use the variant troy"},
	} {
		if slices.Contains(group.readBy, scenario) {
			continue
		}
		for _, o := range group.options {
			if setting := changeTo(o, c); setting != "" {
				return fmt.Errorf("%s has no effect with scenario=%s: %s", setting, scenario, group.advice)
			}
		}
	}
	return nil
}

// changeTo returns a setting by which an option differs from its default, or "".
func changeTo(o game.Option, c game.Config) string {
	switch {
	case o.Entries != nil:
		entries, _ := o.Entries(c)
		for _, entry := range entries {
			if value := entryValue(c, o.Name, entry); value != entry.Default {
				return fmt.Sprintf("%s.%s=%d", o.Name, entry.Name, value)
			}
		}
	case o.Kind == game.Document && c.Text(o.Name) != o.Default:
		return "a sheet " + o.Name + " of your own"
	case o.Kind == game.Choice && c.Text(o.Name) != o.Default:
		return o.Name + "=" + c.Text(o.Name)
	case o.Kind == game.Number && c.Int(o.Name) != o.Default:
		return fmt.Sprintf("%s=%d", o.Name, c.Int(o.Name))
	}
	return ""
}
