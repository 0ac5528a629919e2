package engine

import (
	"errors"
	"slices"
	"strconv"
)

// Rule describes one field of [Rules], so that a file, a message or a command
// line can carry every rule without naming any. Each value is a number from 0
// to Max. For a rule later than the first version, 0 means that it is off.
type Rule struct {
	// Name is the rule's key in stored text.
	Name string
	// Since is the version of the rules that first had it.
	Since int
	Max   int
	// Flag and Usage are its name and help on a command line.
	Flag, Usage string

	field ruleField
}

// RuleTable describes every field of [Rules] but Snakes, which follows from
// who plays.
func RuleTable() []Rule { return slices.Clone(ruleTable) }

// Get returns the rule's value in rules.
func (r Rule) Get(rules Rules) int { return r.field.get(&rules) }

// Set changes the rule's value in rules, and leaves checking to [Rules.Validate].
func (r Rule) Set(rules *Rules, value int) { r.field.set(rules, value) }

// Numeric reports whether the rule's values are written as numbers, not names.
func (r Rule) Numeric() bool { return r.field.numeric }

// Format returns a value as text.
func (r Rule) Format(value int) string { return r.field.format(value) }

// Parse is the inverse of [Rule.Format]. Its error says what is allowed.
func (r Rule) Parse(text string) (int, error) { return r.field.parse(text) }

// Version returns the lowest version of the rules that can play s.
func (s Setup) Version() int {
	if s.IsLevel() {
		return max(s.Rules.Version(), twistsVersion)
	}
	return s.Rules.Version()
}

// ruleField hides the type of a field of [Rules].
type ruleField struct {
	get     func(*Rules) int
	set     func(*Rules, int)
	format  func(int) string
	parse   func(string) (int, error)
	numeric bool
}

type ruleValue interface{ ~uint8 | ~uint32 | ~int }

func fieldAt[T ruleValue](at func(*Rules) *T) ruleField {
	return ruleField{
		get: func(r *Rules) int { return int(*at(r)) },
		set: func(r *Rules, value int) { *at(r) = T(value) },
	}
}

func namedField[T interface {
	ruleValue
	String() string
}](at func(*Rules) *T, parse func(string) (T, error)) ruleField {
	f := fieldAt(at)
	f.format = func(value int) string { return T(value).String() }
	f.parse = func(text string) (int, error) {
		value, err := parse(text)
		return int(value), err
	}
	return f
}

// numberField gives advice as the error for text that is not an allowed number.
func numberField[T ruleValue](at func(*Rules) *T, advice string) ruleField {
	f := fieldAt(at)
	f.numeric, f.format = true, strconv.Itoa
	f.parse = func(text string) (int, error) {
		value, err := strconv.Atoi(text)
		rules := DefaultRules()
		if f.set(&rules, value); err != nil || f.get(&rules) != value || rules.Validate() != nil {
			return 0, errors.New(advice)
		}
		return value, nil
	}
	return f
}
