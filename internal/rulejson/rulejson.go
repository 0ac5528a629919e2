// Package rulejson reads and writes the rules of [engine.RuleTable] as the
// fields of a JSON object. A value is a number or a name.
package rulejson

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/snake/snake/engine"
)

// Marshal returns one object that holds each rule by its name, and then the
// fields of the struct rest, of which there must be some. A rule later than
// the first version is left out while it is off.
func Marshal(rules engine.Rules, rest any) ([]byte, error) {
	tail, err := json.Marshal(rest)
	if err != nil {
		return nil, err
	}
	data := []byte("{")
	for _, rule := range engine.RuleTable() {
		switch value := rule.Get(rules); {
		case value == 0 && rule.Since > engine.RulesVersion:
		case rule.Numeric():
			data = fmt.Appendf(data, "%q:%d,", rule.Name, value)
		default:
			data = fmt.Appendf(data, "%q:%q,", rule.Name, rule.Format(value))
		}
	}
	return append(data, tail[len("{"):]...), nil
}

// Unmarshal is the inverse of [Marshal]. A rule whose value it cannot read
// stays at zero, and the rules are yet to be validated.
func Unmarshal(data []byte, rest any) (rules engine.Rules, err error) {
	var fields map[string]json.RawMessage
	if err := cmp.Or(json.Unmarshal(data, &fields), json.Unmarshal(data, rest)); err != nil {
		return rules, err
	}
	for _, rule := range engine.RuleTable() {
		_ = Read(rule, fields[rule.Name], &rules)
	}
	return rules, nil
}

// Read sets a rule from its JSON value. One that is missing, null or "" changes
// nothing. The range of a number is left to [engine.Rules.Validate].
func Read(rule engine.Rule, value json.RawMessage, rules *engine.Rules) error {
	number, name, err := decode(rule, value)
	switch {
	case err != nil:
		return err
	case number != nil:
		rule.Set(rules, *number)
	case name != "":
		parsed, err := rule.Parse(name)
		if err != nil {
			return err
		}
		rule.Set(rules, parsed)
	}
	return nil
}

// CheckType refuses a number for a rule that takes a name, and the like.
func CheckType(rule engine.Rule, value json.RawMessage) error {
	_, _, err := decode(rule, value)
	return err
}

func decode(rule engine.Rule, value json.RawMessage) (number *int, name string, err error) {
	switch {
	case value == nil:
	case rule.Numeric():
		err = json.Unmarshal(value, &number)
	default:
		err = json.Unmarshal(value, &name)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", rule.Flag, err)
	}
	return number, name, nil
}
