//go:build linux

// Package e2e tests the real game in a real window, as a player uses it.
package e2e

import (
	"testing"

	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }
