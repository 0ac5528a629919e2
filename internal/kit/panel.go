package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/paint"
)

const (
	panelPadding = 9
	// PanelWidth is the most that a panel should take, before zoom.
	PanelWidth = 340
)

// Panel is a rounded card that floats over a screen.
type Panel struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// NewPanel returns a card round some content.
func NewPanel(content fyne.CanvasObject) *Panel {
	if menu, ok := content.(*Menu); ok {
		menu.onPanel = true
	}
	p := &Panel{content: content}
	p.ExtendBaseWidget(p)
	return p
}

// Children implements [Parent].
func (p *Panel) Children() []fyne.CanvasObject { return []fyne.CanvasObject{p.content} }

// HeightFor returns the height that shows all the content.
func (p *Panel) HeightFor(width float32) float32 {
	return HeightFor(p.content, width-2*Dp(panelPadding)) + 2*Dp(panelPadding)
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	card := new(canvas.Rectangle)
	return &Renderer{Widget: p, Parts: []fyne.CanvasObject{card, p.content}, Arrange: func(size fyne.Size) {
		colors := Colors()
		card.FillColor, card.CornerRadius = colors.Panel, Dp(20)
		card.StrokeColor, card.StrokeWidth = paint.Mix(colors.Panel, colors.Text, 0.08), Dp(1)
		card.Resize(size)
		BoxOf(size).Inset(Dp(panelPadding), Dp(panelPadding)).Place(p.content)
	}}
}
