package page

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	const text, escaped = `<i>"%s`, `&lt;i&gt;&#34;%s`
	p, w := Notice(text, text), httptest.NewRecorder()
	p.Button = Button{text, text}
	p.Write(w, http.StatusGone)
	if body := w.Body.String(); w.Code != http.StatusGone || strings.Count(body, escaped) != 5 || strings.Contains(body, "<i>") {
		t.Errorf("got %d %s", w.Code, body)
	}
}
