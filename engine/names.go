package engine

import (
	"fmt"
	"slices"
	"strings"
)

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("invalid(%d)", uint8(value))
	}
	return names[value]
}

func parseName[T ~uint8](what string, names []string, text string) (T, error) {
	i := slices.Index(names, strings.ToLower(text))
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %q: choose from %s", what, text, strings.Join(names, ", "))
	}
	return T(i), nil
}
