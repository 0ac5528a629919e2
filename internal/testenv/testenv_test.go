package testenv_test

import (
	"testing"

	"github.com/snake/snake/internal/testenv"
)

type outcome struct {
	testing.TB
	result string
}

func (o *outcome) Fatalf(string, ...any) { o.result = "fail" }
func (o *outcome) Skipf(string, ...any)  { o.result = "skip" }

func TestNeedPrograms(t *testing.T) {
	for _, tc := range []struct{ strict, program, want string }{
		{"", "no-such-program", "skip"},
		{"1", "no-such-program", "fail"},
		{"1", "go", "run"},
	} {
		t.Setenv("SNAKE_TEST_STRICT", tc.strict)
		got := &outcome{TB: t, result: "run"}
		testenv.NeedPrograms(got, tc.program)
		if got.result != tc.want {
			t.Errorf("strict %q, needing %s: got %s, want %s", tc.strict, tc.program, got.result, tc.want)
		}
	}
}
