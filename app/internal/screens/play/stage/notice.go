package stage

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Notice is the place beside the board for words. It shows the banner if there
// is one, or else the count-in, or else the caption.
type Notice struct {
	content *fyne.Container
	words   noticeWords
	style   *paint.Style
}

// Banner is something that matters now. Where room is short, its Note takes the
// caption's place, and its Tip is left out.
type Banner struct {
	Title, Note, Tip msg.Text
	// Warning tells bad news from good.
	Warning bool
}

type noticeWords struct {
	banner  Banner
	count   int
	caption msg.Text
	twists  engine.Twists
}

func newNotice(style *paint.Style) *Notice {
	n := &Notice{style: style}
	n.content = kit.Arranged(n.arrange)
	return n
}

// SetCaption says what game this is.
func (n *Notice) SetCaption(caption msg.Text) { n.change(func(w *noticeWords) { w.caption = caption }) }

// Caption returns the caption, with the twists in words.
func (n *Notice) Caption() msg.Text {
	return msg.Join(n.words.caption, describe.Twists(n.words.twists))
}

// Describe sums up a game for a caption. It leaves out the twists, which have icons there.
func Describe(setup engine.Setup) msg.Text {
	setup.Rules.Twists = 0
	return describe.Setup(setup)
}

// SetBanner shows a banner, or with the zero one takes it away.
func (n *Notice) SetBanner(banner Banner) { n.change(func(w *noticeWords) { w.banner = banner }) }

func (n *Notice) follow(frame match.Frame) {
	n.change(func(w *noticeWords) {
		if w.count, w.twists = 0, frame.Game.Rules().Twists; frame.Phase == match.Counting {
			w.count = frame.Count
		}
	})
}

func (n *Notice) change(edit func(*noticeWords)) {
	words := n.words
	if edit(&words); words != n.words {
		n.words = words
		n.content.Refresh()
	}
}

// arrange shows the fullest form of the words that fits, or nothing.
func (n *Notice) arrange(box kit.Box) {
	n.content.Objects = nil
	for _, form := range n.words.forms(newLegend(n.words.twists, *n.style)) {
		if height := kit.HeightFor(form, box.W); height <= box.H+1 {
			n.content.Objects = []fyne.CanvasObject{form}
			box.CutTop(min((box.H-height)/2, kit.Dp(12)))
			box.CutTop(height).Place(form)
			return
		}
	}
}

// forms are tried in turn, so they may share objects.
func (w noticeWords) forms(legend fyne.CanvasObject) []fyne.CanvasObject {
	bold := func(size float32, tone kit.Tone) kit.Font {
		return kit.Font{Size: size, Bold: true, Tone: tone, Align: fyne.TextAlignCenter}
	}
	small := kit.Font{Size: 11, Tone: kit.Muted, Align: fyne.TextAlignCenter}
	switch b := w.banner; {
	case b != Banner{}:
		tone := kit.Accent
		if b.Warning {
			tone = kit.Danger
		}
		title, second := kit.NewParagraph(bold(17, tone), b.Title), cmp.Or(b.Note, msg.Join(w.caption, describe.Twists(w.twists)))
		return []fyne.CanvasObject{
			kit.Lines(kit.NewParagraph(bold(22, tone), b.Title), ui.Note(msg.Join(b.Note, b.Tip)), kit.Tall(6), legend, ui.Note(w.caption)),
			kit.Lines(title, legend, ui.Note(msg.Join(b.Note, w.caption, b.Tip))),
			kit.Lines(title, ui.Note(second)),
			kit.Lines(title, kit.NewParagraph(small, second)),
			kit.NewParagraph(bold(15, tone), b.Title),
		}
	case w.count > 0:
		count := msg.Number(w.count)
		return []fyne.CanvasObject{
			kit.Lines(kit.NewLine(bold(48, kit.Gold), count), legend, ui.Note(w.caption)),
			kit.NewLine(bold(32, kit.Gold), count),
		}
	default:
		return []fyne.CanvasObject{kit.Lines(legend, ui.Note(w.caption)), kit.Lines(legend, kit.NewParagraph(small, w.caption)), legend}
	}
}
