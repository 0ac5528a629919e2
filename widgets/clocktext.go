package widgets

import (
	"strconv"
	"time"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
)

// clockText shows a running time as "0:", "31" and ".4". Fyne keeps a texture
// for each string that it has drawn, and whole times would never repeat.
type clockText [3]kit.Line

func (c *clockText) write(played time.Duration, font kit.Font, box kit.Box) {
	const tenth = time.Second / 10
	whole := stopwatch.Format(played.Truncate(time.Second))
	pieces := [...]string{whole[:len(whole)-2], whole[len(whole)-2:], msg.Decimal("." + strconv.Itoa(int(played%time.Second/tenth))).String()}
	width := func() float32 { return font.Width(pieces[0]) + font.Width(pieces[1]) + font.Width(pieces[2]) }
	if width() > box.W {
		pieces[2] = ""
	}
	if width() > box.W {
		font.Size = float32(int(font.Size * box.W / width()))
	}
	box = aligned(box, width(), font.Align)
	for i, piece := range pieces {
		font.Write(&c[i], piece, box.CutLeft(font.Width(piece)))
	}
}
