package main

import (
	"strings"
	"testing"
)

func TestJourneyCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	checkFields(t, "journey verify", map[string]string{"levels": "48"})
	checkFields(t, "journey proof 9 out", map[string]string{"level": "9", "file": `"out"`})
	checkFields(t, "replay verify out", map[string]string{"cause": `"goal"`, "stars": "3", "twists": `["crates"]`})

	for line, want := range map[string]struct {
		status  int
		message string
	}{
		"journey proof 0 out":    {exitUsage, "choose from 1 to 48"},
		"journey proof 49 out":   {exitUsage, "choose from 1 to 48"},
		"journey proof one out":  {exitUsage, `no level "one"`},
		"journey proof 1":        {exitUsage, "journey proof N OUT"},
		"journey proof 1 no/out": {exitFailure, "no/out: "},
	} {
		if status, _, message := runTool(t.Context(), line); status != want.status || !strings.Contains(message, want.message) {
			t.Errorf("%s: status %d and %q, want %v", line, status, message, want)
		}
	}
}
