package setupform

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Pager shows a long list of maps a page at a time. That bounds the work of a
// frame, since Fyne also draws what is scrolled away.
type Pager struct {
	PerPage int
	page    int
}

// TurnTo turns to the page that holds a place in the list.
func (p *Pager) TurnTo(place int) { p.page = place / p.PerPage }

// Page returns the places on show in a list of count maps, and the control
// that turns the page and then calls turned. One page needs no control.
func (p *Pager) Page(count int, turned func()) (first, end int, control []fyne.CanvasObject) {
	pages := max(1, (count+p.PerPage-1)/p.PerPage)
	p.page = min(p.page, pages-1)
	first, end = p.page*p.PerPage, min(count, (p.page+1)*p.PerPage)
	if pages == 1 {
		return first, end, nil
	}
	shown := msg.MapsPage(msg.Number(first+1), msg.Number(end), msg.Number(count))
	return first, end, []fyne.CanvasObject{kit.NewChoice(msg.Text{}, func() msg.Text { return shown }, func(by int) {
		p.page = (p.page + by + pages) % pages
		turned()
	}).WithID("maps.page")}
}
