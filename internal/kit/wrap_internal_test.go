package kit

import "testing"

func TestLinesBreakAsEachScriptDoes(t *testing.T) {
	for _, c := range []struct{ fits, rest, want string }{
		{"사과를 먹으", "세요", "사과를"},
		{"다음은 Ann", "의 차례", "다음은"},
		{"りんごを食", "べよう", "りんごを食"},
		{"吃苹果", "。", "吃苹"},
	} {
		text := c.fits + c.rest
		if got := text[:lastBreak(text, len(c.fits))]; got != c.want {
			t.Errorf("%q breaks after %q, want %q", text, got, c.want)
		}
	}
}
