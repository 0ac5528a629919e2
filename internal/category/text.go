package category

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// The map and the size come after the first rule.
const mapAt, sizeAt = 1, 2

// ErrParts says that a category has too few parts, or one that is no rule.
var ErrParts = errors.New("a category is a mode, map, size, edges, speed and apples")

// Parts returns c, without its date, as words to be joined into a key: its
// mode, map, size, edges, speed and apples, then name=value for each later
// rule that is on.
func Parts(c Category) []string {
	var parts []string
	for _, rule := range engine.RuleTable() {
		switch value := rule.Get(c.Rules()); {
		case rule.Since == engine.RulesVersion:
			parts = append(parts, rule.Format(value))
		case value != 0:
			parts = append(parts, rule.Name+"="+rule.Format(value))
		}
	}
	return slices.Insert(parts, mapAt, string(c.Map), c.Size.String())
}

// Parse is the inverse of [Parts]. It checks all but the map.
func Parse(parts []string) (Category, error) {
	if len(parts) <= sizeAt {
		return Category{}, ErrParts
	}
	rules, err := parseRules(slices.Concat(parts[:mapAt], parts[sizeAt+1:]))
	size, sizeErr := engine.ParseSize(parts[sizeAt])
	if err := cmp.Or(err, sizeErr, rules.Validate()); err != nil {
		return Category{}, err
	}
	return newCategory(rules, maps.ID(parts[mapAt]), size), nil
}

func parseRules(parts []string) (rules engine.Rules, err error) {
	rules.Snakes = 1
	for _, rule := range engine.RuleTable() {
		text, present := "", len(parts) > 0
		if present {
			text = parts[0]
		}
		if rule.Since > engine.RulesVersion {
			if text, present = strings.CutPrefix(text, rule.Name+"="); !present {
				continue
			}
		}
		if !present {
			return rules, ErrParts
		}
		value, valueErr := parseValue(rule, text)
		rule.Set(&rules, value)
		parts, err = parts[1:], cmp.Or(err, valueErr)
	}
	if len(parts) > 0 {
		return rules, ErrParts
	}
	return rules, err
}

// parseValue leaves the range of a number to [engine.Rules.Validate].
func parseValue(rule engine.Rule, text string) (int, error) {
	if !rule.Numeric() || rule.Since > engine.RulesVersion {
		return rule.Parse(text)
	}
	value, err := strconv.Atoi(text)
	if err != nil {
		return 0, errors.New("a category's speed and apples are numbers")
	}
	return value, nil
}
