package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

// hudPart is one of the things that a [HUD] shows, in their order on the screen.
type hudPart int

const (
	scorePart hudPart = iota
	rivalPart
	targetPart
	timePart
	speedPart
	hungerPart
	timersPart
	starPart
	minimapPart
)

// hudSlots are the places of the parts. One that is left out has an empty box.
type hudSlots [minimapPart + 1]kit.Box

// Sizes before zoom.
const slotGap, slotHeight, columnPitch, leastClockWidth = 5, 40, 48, 54

// rowShares are the parts' shares of a row.
var rowShares = [...]float32{scorePart: 3.6, rivalPart: 2, targetPart: 2, timePart: 2.6, speedPart: 2.4, hungerPart: 2.6, timersPart: 1.8, starPart: 2}

// slots lays the parts out. Where room is short the speed gives way first, and
// then the time. The target goes only to make room for the minimap or hunger.
func (h *HUD) slots(size fyne.Size) hudSlots {
	r := h.readout
	var parts []hudPart
	for part, wanted := range [...]bool{
		scorePart: true, targetPart: r.TargetName != "", timePart: r.Timed, speedPart: !r.HideSpeed,
		hungerPart: r.Status.FullMeter > 0, timersPart: len(timersOf(r.Status)) > 0, starPart: r.Stars || r.Level.GoldenStar,
		rivalPart: r.Level.Kind == engine.Duel,
	} {
		if wanted {
			parts = append(parts, hudPart(part))
		}
	}
	layOut, optional := h.rowSlots, []hudPart{speedPart, timePart}
	if size.Height > size.Width {
		layOut = h.columnSlots
	}
	if r.Level.GoldenStar {
		optional = append(optional, starPart)
	}
	if h.hasMinimap() || r.Status.FullMeter > 0 {
		optional = append(optional, targetPart)
	}
	slots, fit := layOut(kit.BoxOf(size), parts)
	for ; !fit && len(optional) > 0; optional = optional[1:] {
		parts = slices.DeleteFunc(parts, func(part hudPart) bool { return part == optional[0] })
		slots, fit = layOut(kit.BoxOf(size), parts)
	}
	return slots
}

func (h *HUD) hasMinimap() bool { return h.minimap != nil && h.minimap.Visible() }

func (h *HUD) rowSlots(rest kit.Box, parts []hudPart) (slots hudSlots, fit bool) {
	if h.hasMinimap() {
		slots[minimapPart] = rest.CutRight(h.minimap.WidthFor(rest.H))
	}
	var shares float32
	for _, part := range parts {
		shares += h.readout.shareOf(part)
	}
	share := rest.W / shares
	for _, part := range parts {
		box := rest.CutLeft(share * h.readout.shareOf(part))
		box.CutRight(kit.Dp(slotGap))
		slots[part] = box.Centered(box.W, kit.Dp(slotHeight))
	}
	_, digits, font := splitScore(slots[scorePart])
	target, clock := slots[targetPart].W, slots[timePart].W
	return slots, font.Fits(h.readout.scoreText(), digits.W) &&
		(target == 0 || goldFont.Fits(h.readout.targetText(), target)) &&
		(clock == 0 || clock >= kit.Dp(leastClockWidth))
}

func (h *HUD) columnSlots(rest kit.Box, parts []hudPart) (slots hudSlots, fit bool) {
	const leastMinimap, mostMinimap = 56, 168
	for _, part := range parts {
		slots[part] = rest.CutTop(kit.Dp(columnPitch)).Centered(rest.W, kit.Dp(slotHeight))
	}
	if !h.hasMinimap() {
		return slots, rest.H >= 0
	}
	rest.CutTop(kit.Dp(slotGap))
	aspect := h.minimap.WidthFor(1)
	height := min(rest.H, min(rest.W, kit.Dp(mostMinimap))/max(aspect, 1))
	slots[minimapPart] = kit.Box{X: rest.X, Y: rest.Y, W: height * aspect, H: height}
	return slots, rest.H >= kit.Dp(leastMinimap)
}
