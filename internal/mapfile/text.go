package mapfile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/snake/snake/internal/msg"
)

const (
	byteOrderMark = "\uFEFF"
	dosEndOfFile  = "\x1A"
)

// line is a line of a file, without the white space at either end.
type line struct {
	number int
	// indent is the white space that came before the text.
	indent string
	text   string
}

// at returns the place of the text's character n, from 0.
func (l line) at(n int) place { return place{l.number, utf8.RuneCountInString(l.indent) + n + 1} }

func (l line) width() int { return utf8.RuneCountInString(l.text) }

func (l line) blank() bool { return l.text == "" }

// "\r\r\n" is what a CRLF file becomes when it is converted a second time.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// splitLines undoes every difference that comes from how a file was saved. It
// returns at least one line, and neither the first nor the last is blank.
func splitLines(data []byte) ([]line, error) {
	if len(data) > MaxBytes {
		return nil, &refusal{ErrTooLarge, msg.MapfileFileTooLarge(msg.Number(MaxBytes >> 10))}
	}
	data, err := encodingOf(data).NewDecoder().Bytes(data)
	content := strings.TrimRight(string(data), dosEndOfFile+"\x00")
	if err != nil || strings.Contains(content, "\x00") {
		return nil, &refusal{ErrNotMap, msg.MapfileNotText()}
	}
	var lines []line
	for raw := range strings.SplitSeq(lineEnds.Replace(content), "\n") {
		raw = strings.TrimRightFunc(asUTF8(strings.TrimLeft(raw, byteOrderMark)), unicode.IsSpace)
		text := strings.TrimLeftFunc(raw, unicode.IsSpace)
		lines = append(lines, line{len(lines) + 1, raw[:len(raw)-len(text)], text})
	}
	if lines = trimBlank(lines); len(lines) == 0 {
		return nil, &refusal{ErrNotMap, msg.MapfileEmpty()}
	}
	return lines, nil
}

func encodingOf(data []byte) encoding.Encoding {
	begins := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case begins("\xFF\xFE\x00\x00"), begins("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case begins("\xFF\xFE"), begins("\xFE\xFF"):
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	}
	// Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	const mostBytesPerZero = 16 // sparser zeros are damage
	switch {
	case (zeros[0]+zeros[1])*mostBytesPerZero < len(data):
		return encoding.Nop
	case zeros[0] > zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	case zeros[1] > zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	default:
		return encoding.Nop
	}
}

// asUTF8 takes text that is not UTF-8 for what Windows calls ANSI.
func asUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var decoded strings.Builder
	for _, b := range []byte(text) {
		decoded.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return decoded.String()
}

func trimBlank(lines []line) []line {
	for len(lines) > 0 && lines[0].blank() {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].blank() {
		lines = lines[:len(lines)-1]
	}
	return lines
}
