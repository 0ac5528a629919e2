package paint

import (
	"math"
	"time"
)

// Each of these curves takes a share from 0 to 1, and holds still outside that.

func clamp(share float64) float64 { return min(max(share, 0), 1) }

func easeOut(t float64) float64 { return clamp(t) * (2 - clamp(t)) }

func easeInOut(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// overshoot rises from 0 to about 1.15 before it settles at 1.
func overshoot(t float64) float64 {
	t = clamp(t) - 1
	return 1 + t*t*(3.2*t+2.2)
}

// hump rises from 0 to 1 and falls back.
func hump(t float64) float64 {
	if t <= 0 || t >= 1 {
		return 0
	}
	return math.Sin(halfTurn * t)
}

func shareOf(part, whole time.Duration) float64 { return float64(part) / float64(whole) }

// scatter returns a number from 0 to 1 that looks random but depends only on
// its arguments, so that the same game always makes the same GIF.
func scatter(item, property int) float64 {
	h := uint32(item+1)*0x9E3779B1 + uint32(property)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h>>8) / (1 << 24)
}
