package dialogs

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

const (
	letterColumns = 11
	// letterHeight is before zoom.
	letterHeight = 27
	// spaceKey stands for a space on the board.
	spaceKey = '_'
)

// letterPages have four full rows each. The first has all that an address needs.
var (
	letterPages = []string{
		"abcdefghijklmnopqrstuvwxyz_-.:/@!?1234567890",
		"àáâãäåæçčèéêëęğìíîïıłñńòóôõöøœśşšßùúûüýźżžąć",
		"абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя_-.’!?#",
	}
	numberPages = []string{"1234567890"}
)

// letterBoard lets a gamepad write in a field.
type letterBoard struct {
	field   *kit.Field
	content fyne.CanvasObject
	board   *fyne.Container
	cursor  canvas.Rectangle
	keys    []*kit.Text

	pages    []string
	page, at int
	// shifted swaps the case of the next letter. fresh is set until the first
	// key, which replaces the text as typing over a selection does.
	shifted, fresh bool
}

func newLetterBoard(field *kit.Field) *letterBoard {
	b := &letterBoard{field: field, pages: letterPages, fresh: true}
	hint := msg.Join(msg.GamepadTypes(), msg.GamepadDeletes(), msg.GamepadShifts(), msg.GamepadMoreLetters(), msg.GamepadAccepts(), msg.GamepadCancels())
	if field.Numeric {
		b.pages, hint = numberPages, msg.Join(msg.GamepadTypes(), msg.GamepadDeletes(), msg.GamepadAccepts(), msg.GamepadCancels())
	}
	b.board = kit.Arranged(b.arrange, &b.cursor)
	for range b.letters() {
		key := kit.NewLine(kit.Font{Size: 16, Bold: true, Align: fyne.TextAlignCenter}, msg.Text{})
		b.keys, b.board.Objects = append(b.keys, key), append(b.board.Objects, key)
	}
	rows := (len(b.keys) + letterColumns - 1) / letterColumns
	b.content = kit.Column(kit.Tall(float32(letterHeight*rows), b.board), ui.Note(hint))
	return b
}

// letters returns the keys on show. A word begins with a capital.
func (b *letterBoard) letters() []rune {
	page, text := b.pages[b.page], b.field.Text
	if begins := b.fresh || text == "" || strings.HasSuffix(text, " "); begins != b.shifted {
		page = strings.ToUpper(page)
	}
	return []rune(page)
}

func (b *letterBoard) arrange(box kit.Box) {
	width := box.W / float32(min(len(b.keys), letterColumns))
	for n, letter := range b.letters() {
		place := kit.Box{X: width * float32(n%letterColumns), Y: kit.Dp(letterHeight) * float32(n/letterColumns), W: width, H: kit.Dp(letterHeight)}
		b.keys[n].Set(msg.Verbatim(string(letter)))
		if place.Place(b.keys[n]); n == b.at {
			place.Place(&b.cursor)
		}
	}
	b.cursor.StrokeColor, b.cursor.StrokeWidth, b.cursor.CornerRadius = kit.Colors().Accent, kit.Dp(2), kit.Dp(7)
	b.cursor.FillColor = kit.Colors().Background
}

// handle reports whether a pad's command was for the board.
func (b *letterBoard) handle(command input.Command) bool {
	switch {
	case command.Direction != engine.Straight:
		dx, dy := command.Direction.Delta()
		columns := min(len(b.keys), letterColumns)
		rows := len(b.keys) / columns
		b.at = (b.at/columns+dy+rows)%rows*columns + (b.at%columns+dx+columns)%columns
	case command.Verb == input.Choose:
		b.write(strings.ReplaceAll(string(b.letters()[b.at]), string(spaceKey), " "))
	case command.Verb == input.ChooseOrPause:
		_, size := utf8.DecodeLastRuneInString(b.field.Text)
		b.fresh = false
		b.field.Replace(b.field.Text[:len(b.field.Text)-size])
	case command.Verb == input.Restart:
		b.shifted = !b.shifted
	case command.Verb == input.Next:
		b.page = (b.page + 1) % len(b.pages)
	default:
		return false
	}
	b.board.Refresh()
	return true
}

func (b *letterBoard) write(letter string) {
	if !b.fresh {
		letter = b.field.Text + letter
	}
	b.fresh, b.shifted = false, false
	b.field.Replace(letter)
}
