package page

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snake/snake/internal/msg"
)

func TestTextStaysText(t *testing.T) {
	const text, escaped = `<i>"%s`, `&lt;i&gt;&#34;%s`
	p, w := Notice(msg.Verbatim(text), msg.Verbatim(text)), httptest.NewRecorder()
	p.Button = Button{msg.Verbatim(text), text}
	p.Write(w, http.StatusGone)
	if body := w.Body.String(); w.Code != http.StatusGone || strings.Count(body, escaped) != 5 || strings.Contains(body, "<i>") {
		t.Errorf("got %d %s", w.Code, body)
	}
}
