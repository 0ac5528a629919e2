package engine_test

import (
	"testing"

	"github.com/snake/snake/engine"
)

func TestTheReleasedRulesAreVersionOne(t *testing.T) {
	for _, rules := range []engine.Rules{
		engine.DefaultRules(),
		{Mode: engine.Rush, Edges: engine.Wrap, Speed: engine.MaxSpeed, Apples: 5, Snakes: engine.MaxSnakes},
	} {
		if got := (engine.Setup{Rules: rules}).Version(); got != 1 {
			t.Errorf("%+v are version %d", rules, got)
		}
	}
}

func TestLaterRulesComeLastAndAreOffByDefault(t *testing.T) {
	const released = 4
	since := engine.RulesVersion
	for n, rule := range engine.RuleTable() {
		later := rule.Since > engine.RulesVersion
		if later != (n >= released) || rule.Since < since || rule.Since > engine.NewestRulesVersion || later && rule.Get(engine.DefaultRules()) != 0 {
			t.Errorf("rule %d, %s, is of version %d with the default %d", n, rule.Name, rule.Since, rule.Get(engine.DefaultRules()))
		}
		since = rule.Since
	}
}

func TestARuleTakesExactlyTheValuesThatAreValid(t *testing.T) {
	for _, rule := range engine.RuleTable() {
		for _, value := range []int{-1, 0, 1, 2, 3, 4, rule.Max, rule.Max + 1} {
			rules := engine.DefaultRules()
			rule.Set(&rules, value)
			valid := rules.Validate() == nil
			if got, err := rule.Parse(rule.Format(value)); (err == nil && got == value) != valid || valid && value > rule.Max {
				t.Errorf("%s %d gave %d, %v; valid is %v", rule.Name, value, got, err, valid)
			}
		}
	}
}
