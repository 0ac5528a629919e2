package paint

import "image/color"

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// Mix returns the color that lies a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	share = clamp(share)
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share + 0.5) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

// Faded returns c with a share of its opacity.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * clamp(opacity))
	return c
}

// shaded returns c as it looks away from the light.
func shaded(c color.NRGBA) color.NRGBA {
	return Mix(c, color.NRGBA{R: 0x04, G: 0x24, B: 0x38, A: c.A}, 0.2)
}
