// Package ruleflags gives the game and snake-tool the same flags for a game's rules.
package ruleflags

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/snake/snake/engine"
)

// Flags holds the rules that a command line sets. The zero value sets none.
type Flags struct {
	difficulty *engine.Difficulty
	// values holds each rule's value by the rule's name.
	values map[string]int
}

// Define adds a flag for the difficulty, and one for each rule.
func (f *Flags) Define(set *pflag.FlagSet) {
	set.Func("difficulty", "the `LEVEL`: easy, normal, hard or custom", func(text string) error {
		difficulty, err := engine.ParseDifficulty(text)
		f.difficulty = &difficulty
		return err
	})
	f.values = map[string]int{}
	for _, rule := range engine.RuleTable() {
		set.Func(rule.Flag, rule.Usage, func(text string) (err error) {
			f.values[rule.Name], err = rule.Parse(text)
			return err
		})
	}
}

// Apply returns rules with the flags laid over them. A rule's own flag overrides the difficulty.
func (f Flags) Apply(rules engine.Rules) engine.Rules {
	if f.difficulty != nil {
		rules = rules.With(*f.difficulty)
	}
	for _, rule := range engine.RuleTable() {
		if value, given := f.values[rule.Name]; given {
			rule.Set(&rules, value)
		}
	}
	return rules
}

// Check refuses teams for too few snakes, where they would change nothing but the game's category.
func (f Flags) Check(snakes int) error {
	if teams := f.Apply(engine.Rules{}).Teams; teams != engine.NoTeams && snakes < engine.MinTeamSnakes {
		return fmt.Errorf("--teams %v needs at least %d snakes, and this game has %d", teams, engine.MinTeamSnakes, snakes)
	}
	return nil
}

// Sets reports whether the rule with a name was given by its own flag.
func (f Flags) Sets(rule string) bool {
	_, given := f.values[rule]
	return given
}
