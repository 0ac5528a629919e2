// Package testenv decides what happens to a test when the machine lacks
// something that it needs, such as a display, a browser or a database.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// strictVariable is set to 1 by make test, which installs everything first.
const strictVariable = "SNAKE_TEST_STRICT"

// Missing skips the test, or fails it if SNAKE_TEST_STRICT is 1. The message
// says what is missing.
func Missing(tb testing.TB, format string, args ...any) {
	tb.Helper()
	reason := fmt.Sprintf(format, args...)
	if os.Getenv(strictVariable) == "1" {
		tb.Fatalf("%s (%s=1 forbids skipping)", reason, strictVariable)
	} else {
		tb.Skipf("%s (make test installs what the tests need)", reason)
	}
}

// NeedPrograms calls [Missing] unless every program is on the PATH.
func NeedPrograms(tb testing.TB, programs ...string) {
	tb.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(tb, "%s is not installed", program)
		}
	}
}
