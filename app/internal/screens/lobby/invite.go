package lobby

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
)

// invite shows a room's code and link, and the link as a QR code.
type invite struct {
	content *fyne.Container

	link                string
	picture             *canvas.Raster
	code, address, ping *kit.Text
}

func newInvite() *invite {
	i := &invite{
		code:    kit.NewLine(kit.Font{Size: 28, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}, msg.Text{}),
		address: kit.NewParagraph(kit.Caption.In(kit.Plain), msg.Text{}),
		ping:    kit.NewLine(kit.Caption, msg.Text{}),
	}
	i.picture = kit.NewPicture(func(width, height int) image.Image {
		if i.link == "" {
			return paint.Sketch(width, height, func(p *paint.Pen) { p.Placed(paint.Point{}, 0, 0.7, p.AppIcon) })
		}
		return qrCode(i.link, width, height)
	})
	words := kit.Lines(i.code, i.address, i.ping)
	i.content = kit.Arranged(func(box kit.Box) {
		var place kit.Box
		switch {
		case i.link == "":
			place = box.Centered(min(box.W, box.H), min(box.W, box.H))
		case box.W > box.H*1.5:
			place = box.CutLeft(box.H)
			box = box.Centered(box.W, kit.HeightFor(words, box.W))
		default:
			place = box.CutTop(min(box.W, box.H-kit.HeightFor(words, box.W)))
		}
		// On whole pixels, the picture is never resampled.
		scale := kit.PixelScale()
		kit.PixelBox(place.Pixels(scale), scale).Place(i.picture)
		box.Place(words)
	}, i.picture, words)
	return i
}

func (i *invite) set(l client.Lobby) {
	if l.Status == client.Closed || l.Link == "" {
		l.Link, l.Code = "", ""
	}
	if l.Link == i.link {
		return
	}
	i.link = l.Link
	i.code.Set(msg.Verbatim(string(l.Code)))
	i.address.Set(msg.Verbatim(strings.Replace(setupform.ServerName(l.Link), wire.LinkPath, "\n"+wire.LinkPath, 1)))
	i.content.Refresh()
}

func (i *invite) setPing(ping msg.Text) { i.ping.Set(ping) }
