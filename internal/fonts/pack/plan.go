package pack

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/snake/snake/internal/fonts"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/msg/locales"
)

// ErrNotInstalled means that something in scripts/packages.txt is missing.
var ErrNotInstalled = errors.New("the Noto Sans fonts, Noto Sans CJK and hb-subset must be installed")

const (
	cjkRegular, cjkBold = "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"
	// The faces in those collections.
	japaneseFace, koreanFace, chineseFace = 0, 1, 2
	// cjkShaping is tables that bring in other regions' forms and vertical ones.
	cjkShaping = ",GSUB,GPOS"
)

var (
	// scriptFile matches the font of a script. Tibetan has no sans in older packages.
	scriptFile = regexp.MustCompile(`^Noto(Sans\w*|SerifTibetan)-Regular\.ttf$`)
	// leftOut are other styles of a script, and one that is 5 MB and needs its own layout.
	leftOut = regexp.MustCompile(`Display|Mono-|UI-|Unjoined|Looped|Supplement|SignWriting`)
	// symbolFile comes after the emoji, which have colours.
	symbolFile = regexp.MustCompile(`Symbols|Math`)
	// cjkRest is all of Noto Sans CJK, in pieces of about a megabyte.
	cjkRest = []string{"4e00-61ff", "6200-75ff", "7600-89ff", "8a00-9fff", "ac00-d7ff", "1100-11ff,2000-33ff,f900-ffef", "3400-4dbf", "1f000-3ffff"}
)

// cut is a font to be made from an installed one, or from none for the emoji.
type cut struct {
	fonts.Entry
	regular, bold string
	face          int
	// characters and dropped tables are as hb-subset takes them.
	characters, dropped string
}

// findInstalled returns the path of each font file on this machine, by its name.
func findInstalled() (map[string]string, error) {
	installed := map[string]string{}
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // with none, nothing is found
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			installed[filepath.Base(path)] = path
			return nil
		})
	}
	_, err := exec.LookPath("hb-subset")
	if err != nil || installed[cjkRegular] == "" || installed[cjkBold] == "" || installed["NotoSansArabic-Regular.ttf"] == "" {
		return nil, ErrNotInstalled
	}
	return installed, nil
}

// plan lists the fonts in the order in which the game tries them.
func plan(installed map[string]string) []cut {
	everyday := func(language msg.Language, face int, characters string) cut {
		entry := fonts.Entry{File: string(language) + ".otf", BoldFile: string(language) + "-bold.otf", Language: language}
		characters = "20,3000-303f,ff01-ff5e" + characters + translated(language)
		return cut{entry, installed[cjkRegular], installed[cjkBold], face, characters, cjkShaping}
	}
	cuts := []cut{
		everyday("ja", japaneseFace, ",3041-30ff"+encodedRows(japanese.EUCJP, 0xB0, 0xCF)),
		everyday("zh-Hans", chineseFace, encodedRows(simplifiedchinese.GBK, 0xB0, 0xD7)),
		everyday("ko", koreanFace, ",3131-3163"+encodedRows(korean.EUCKR, 0xB0, 0xC8)),
	}
	var symbols []cut
	for _, name := range slices.Sorted(maps.Keys(installed)) {
		whole := cut{Entry: fonts.Entry{File: name}, regular: installed[name], characters: "*"}
		switch {
		case !scriptFile.MatchString(name), leftOut.MatchString(name):
		case symbolFile.MatchString(name):
			symbols = append(symbols, whole)
		default:
			cuts = append(cuts, whole)
		}
	}
	cuts = slices.Concat(cuts, []cut{{Entry: fonts.Entry{File: "emoji.otf"}}}, symbols)
	for _, characters := range cjkRest {
		first, _, _ := strings.Cut(characters, "-")
		cuts = append(cuts, cut{fonts.Entry{File: "cjk-" + first + ".otf"}, installed[cjkRegular], "", chineseFace, characters, cjkShaping})
	}
	return cuts
}

// translated lists the characters of a translation, so that a rare one costs no second font.
func translated(language msg.Language) string {
	messages, _ := locales.Translation(language.File()) // The catalogue's tests report a bad file.
	var characters []rune
	for _, message := range messages {
		characters = append(characters, []rune(message.Other)...)
	}
	slices.Sort(characters)
	var list strings.Builder
	for _, r := range slices.Compact(characters) {
		if unicode.In(r, unicode.Han, unicode.Hangul) {
			fmt.Fprintf(&list, ",%x", r)
		}
	}
	return list.String()
}

// encodedRows lists the characters in some rows of a national character set.
// Each of these sets puts those in everyday use first.
func encodedRows(set encoding.Encoding, first, last byte) string {
	var list strings.Builder
	for row := first; row <= last; row++ {
		for cell := byte(0xA1); cell < 0xFF; cell++ {
			text, _ := set.NewDecoder().Bytes([]byte{row, cell})
			if r, _ := utf8.DecodeRune(text); r != utf8.RuneError {
				fmt.Fprintf(&list, ",%x", r)
			}
		}
	}
	return list.String()
}
