package mapfile_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
)

func TestFaultsHaveAPlaceAndACause(t *testing.T) {
	const floor = "......"
	level := func(row string) string {
		return "start\n########\n" + strings.Repeat("#      #\n", 4) + row + "\n########\nend"
	}
	for _, c := range []struct{ filename, text, want string }{
		{"a.snakemap", floor, `line 1, column 1: not a map: the file must begin with "snakemap 1"`},
		{"a.snakemap", "; nothing", "line 1, column 1: not a map: the file holds only comments"},
		{"", "\nsnakemap 3\n???", "line 2, column 1: the map is from a newer version"},
		{"", "snakemap one", "line 1, column 9: the format's version is missing"},
		{"", own("name = x"), "line 2, column 9: the file ends without a grid"},
		{"", own("name = x", "NAME = y"), `line 3, column 1: "name" was given another value on line 2`},
		{"", own(floor, "  .é...."), "line 3, column 4: 'é' is not a cell"},
		{"", own(floor, "#    #"), "line 3, column 2: ' ' is not a cell"},
		{"", own(floor, "..=..."), "line 3, column 3: '=' is not a cell"},
		{"", own(".....", floor, floor), "line 2, column 6: this row is 5 wide, but others are 6 wide"},
		{"", own("name: x", "", floor), "line 2, column 1: 'n' is not a cell"},
		{"", own(floor, "", floor), "line 3, column 1: a blank line is inside the grid"},
		{"", own(floor, floor), "line 2, column 1: the board's size 6x2 is out of range"},
		{"", own(floor, floor, "..A...", floor, floor), "line 4, column 3: portal A has only one end"},
		{"", own(floor, floor, "..V...", floor, floor), "line 4, column 3: portal V has only one end: draw the other, or use a small v"},
		{"", own(floor, floor, "B.B.B.", floor, floor), "line 4, column 5: portal B has a third end"},
		{"", own(">>>>>>", "<<<..."), "line 3, column 3: there are more than 8 starts"},
		{"", own("order = 1", floor, "..>...", "..>...", floor, floor), "line 2, column 9: the order needs a number for each start"},
		{"", own("order = 1, 1", floor, "..>...", "..>...", floor, floor), "line 2, column 9: the order must have each number from 1 to 2 once"},
		{"", own(strings.Repeat(".", 101)), "line 2, column 101: the map is too large: it is over 100 cells wide"},
		{"", own(strings.Repeat(floor+"\n", 101)), "line 102, column 1: the map is too large: it is over 100 cells high"},

		{"a.nsnake", "name = x", `line 1, column 1: not a map: no line "start"`},
		{"", "start\n####", `line 2, column 5: no line "end" closes the grid that opens on line 1`},
		{"", "start\n\nend", "line 3, column 1: the grid is empty"},
		{"", level("# @  @ #"), "line 7, column 6: this is a second head: the first is on line 7, column 3"},
		{"", level("#\t@   #"), "line 7, column 2: a tab"},
		{"", level("#       #"), "line 7, column 9: this row is 9 wide, but others are 8 wide"},
		{"", level(""), "line 7, column 1: a blank line"},
		{"", level("#      #") + "\nstart\nend", "line 10, column 1: a second grid"},
		{"", level(strings.Repeat("#", 103)), "line 7, column 103: the map is too large"},

		{"a.gnl", "┏━━?━┓", "line 1, column 4: '?' is not a cell of a Nibbles level"},
		{"a.gnl", "R.R.r.", "line 1, column 5: warp R has a third end"},
		{"a.gnl", "┏━━━━┓\n┃....┃\n┃..", "line 3, column 4: this row is 3 wide"},
	} {
		_, err := mapfile.Decode([]byte(c.text), c.filename)
		if _, placed := errors.AsType[*mapfile.SyntaxError](err); !placed || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q\ngot  %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestWholeFilesThatAreRefused(t *testing.T) {
	for text, want := range map[string]error{
		"":                               mapfile.ErrNotMap,
		"Dear diary":                     mapfile.ErrNotMap,
		"\x89PNG\r\n\x1a\n\x00\x00\x00I": mapfile.ErrNotMap,
		"snakemap 7":                     mapfile.ErrNewer,
	} {
		if _, err := mapfile.Decode([]byte(text), ""); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	if _, err := mapfile.Decode([]byte(sample(t, "v1.snakemap")+"\x00\n"), ""); err == nil || !strings.Contains(err.Error(), "not plain text") {
		t.Errorf("got %v for a stray NUL", err)
	}
	for _, row := range []string{"#####\n", "#.#.#\n#####\n"} {
		if _, err := mapfile.Decode([]byte(own("#>###", strings.Repeat(row, 4))), ""); err == nil || !strings.Contains(err.Error(), "no room") {
			t.Errorf("got %v for a map without room", err)
		}
	}
}

func TestOtherFilesGetATrueAndPlainCause(t *testing.T) {
	var photo bytes.Buffer
	same(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 9, 9))), nil)
	const notText, noFormat = "Not a map: the file is not plain text.", "Not a map: it is in none of the formats .snakemap, .nsnake, .gnl."
	for _, c := range []struct{ filename, content, want string }{
		{"photo.png", photo.String(), notText},
		{"photo.gnl", photo.String(), notText},
		{"large.png", strings.Repeat(photo.String(), 10_000), "The file is too large to be a map: it is over 256 KB."},
		{"notes.txt", "Buy milk\nFeed the snake\n", noFormat},
		{"notes.txt", "Start\n\nbuy milk\nEnd\n", noFormat},
		{"notes.txt", " \n", "Not a map: the file is empty."},
		{"a.snakemap", own("......", "..?..."), "Line 3, column 3: '?' is not a cell: use . for floor"},
	} {
		_, err := mapfile.Decode([]byte(c.content), c.filename)
		if explainer, ok := errors.AsType[msg.Explainer](err); !ok || !strings.HasPrefix(explainer.Explain().String(), c.want) {
			t.Errorf("%s: got %v, want %s", c.filename, err, c.want)
		}
	}
}

type endless struct{ given int }

func (e *endless) Read(p []byte) (int, error) {
	e.given += len(p)
	return len(p), nil
}

func TestSizeLimit(t *testing.T) {
	var source endless
	_, err := mapfile.Read(&source, "")
	same(t, errors.Is(err, mapfile.ErrTooLarge), true)
	same(t, source.given, mapfile.MaxBytes+1)

	text := sample(t, "v1.snakemap")
	decode(t, text+strings.Repeat(" ", mapfile.MaxBytes-len(text)), "")
}
