package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// levelKey is a setting of a level.
type levelKey struct {
	name string
	// allowed shows the values that parse takes, in the format's own words.
	allowed string
	parse   func(level *engine.Level, text string) bool
	format  func(level *engine.Level) string
}

// levelKeys are in the order in which they are written.
var levelKeys = slices.Concat([]levelKey{
	{goalKey, "eat N, collect, survive N, fill, duel, duel N", parseGoal, formatGoal},
	numberKey("par", func(l *engine.Level) *int { return &l.Goal.Par }),
	{rivalKey, strengthNames(), parseRival, func(l *engine.Level) string { return bot.Strength(l.Goal.Rival).String() }},
	numberKey("length", func(l *engine.Level) *int { return &l.Goal.Length }),
	{"seed", "0, 1, 2…", parseSeed, func(l *engine.Level) string { return strconv.FormatUint(l.Seed, 10) }},
}, ruleKeys())

func newLevel() *engine.Level { return &engine.Level{Rules: engine.DefaultRules()} }

func parseGoal(level *engine.Level, text string) bool {
	name, count, counted := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	i := slices.IndexFunc(engine.GoalKinds(), func(k engine.GoalKind) bool { return strings.EqualFold(k.String(), name) })
	if i < 0 {
		return false
	}
	kind := engine.GoalKinds()[i]
	level.Goal.Kind, level.Rules.Snakes = kind, kind.Snakes()
	if !counted {
		return !kind.Counts() || kind == engine.Duel
	}
	return kind.Counts() && parseNumber(&level.Goal.Count, count)
}

func formatGoal(level *engine.Level) string {
	if goal := level.Goal; goal.Kind.Counts() && (goal.Kind != engine.Duel || goal.Count > 0) {
		return fmt.Sprint(goal.Kind, " ", goal.Count)
	}
	return level.Goal.Kind.String()
}

func numberKey(name string, field func(*engine.Level) *int) levelKey {
	return levelKey{
		name, fmt.Sprintf("0–%d", engine.MaxGoalNumber),
		func(l *engine.Level, text string) bool { return parseNumber(field(l), text) },
		func(l *engine.Level) string { return strconv.Itoa(*field(l)) },
	}
}

func parseNumber(into *int, text string) bool {
	number, err := strconv.Atoi(text)
	*into = number
	return err == nil && number >= 0 && number <= engine.MaxGoalNumber
}

func parseSeed(level *engine.Level, text string) bool {
	seed, err := strconv.ParseUint(text, 10, 64)
	level.Seed = seed
	return err == nil
}

func parseRival(level *engine.Level, text string) bool {
	strength, err := bot.ParseStrength(text)
	level.Goal.Rival = uint8(strength)
	return err == nil
}

func strengthNames() string {
	var names []string
	for _, strength := range bot.Strengths() {
		names = append(names, strength.String())
	}
	return strings.Join(names, ", ")
}

func ruleKeys() (keys []levelKey) {
	for _, rule := range engine.RuleTable() {
		keys = append(keys, levelKey{
			rule.Name, allowedValues(rule),
			func(l *engine.Level, text string) bool {
				value, err := rule.Parse(text)
				rule.Set(&l.Rules, value)
				return err == nil
			},
			func(l *engine.Level) string { return rule.Format(rule.Get(l.Rules)) },
		})
	}
	return keys
}

// allowedValues lists what a rule can be, or for a set what can be in it.
func allowedValues(rule engine.Rule) string {
	const longestList = 16
	var values []string
	for value := 0; value <= rule.Max; value++ {
		if _, err := rule.Parse(rule.Format(value)); err == nil {
			values = append(values, rule.Format(value))
		}
		if rule.Max > longestList && value > 0 {
			value = 2*value - 1
		}
	}
	return strings.Join(values, ", ")
}

func levelKeyNames() []string {
	names := []string{nameKey, orderKey, appleOrderKey}
	for _, key := range levelKeys {
		names = append(names, key.name)
	}
	return names
}
