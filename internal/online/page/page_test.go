package page

import (
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snake/snake/internal/msg"
)

func TestTextStaysText(t *testing.T) {
	const text, escaped = `<i>"%s`, `&lt;i&gt;&#34;%s`
	p, w := Notice(msg.English, msg.Verbatim(text), msg.Verbatim(text)), httptest.NewRecorder()
	p.Button = Button{msg.Verbatim(text), text}
	p.Write(w, http.StatusGone)
	if body := w.Body.String(); w.Code != http.StatusGone || strings.Count(body, escaped) != 5 || strings.Contains(body, "<i>") {
		t.Errorf("got %d %s", w.Code, body)
	}
}

func TestTheInvitationIsInTheBrowsersLanguage(t *testing.T) {
	mux := http.NewServeMux()
	RegisterJoin(mux, func(*http.Request) string { return "http://snake.test" }, Button{})
	for _, language := range msg.Languages() {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/r/BCD234", nil)
		r.Header.Set("Accept-Language", "tlh, "+string(language)+";q=0.8")
		mux.ServeHTTP(w, r)
		for _, want := range []string{`<html lang="` + string(language), html.EscapeString(msg.SiteNeedApp().In(language))} {
			if !strings.Contains(w.Body.String(), want) || w.Header().Get("Vary") != "Accept-Language" {
				t.Errorf("%s lacks %q: %v %s", language, want, w.Header(), w.Body)
			}
		}
	}
}

func TestAChallengesLinkShowsItsCode(t *testing.T) {
	const code = "SNAKE126zLyZJuwymwVw9Lqw4rIq2NJPEaJniozwlWm5Eg5OAVhw9qpnqIJ6aXa6QoW8BnFnqyTAIL"
	for query, want := range map[string]string{
		"":                                 "404 page",
		"?challenge=%3Ci%3E" + code:        "<code>&lt;i&gt;" + code,
		"?challenge=" + code[:len(code)-9]: "cut short",
	} {
		w := httptest.NewRecorder()
		OrChallenge(http.NotFoundHandler()).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/"+query, nil))
		if !strings.Contains(w.Body.String(), want) {
			t.Errorf("%s lacks %q: %s", query, want, w.Body)
		}
	}
}
