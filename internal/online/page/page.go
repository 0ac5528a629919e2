// Package page writes the web pages of a server, which need no scripts. The
// game links it, and so it does without html/template.
package page

import (
	_ "embed"
	"fmt"
	"html"
	"net/http"

	"github.com/snake/snake/internal/msg"
)

var (
	//go:embed style.css
	style string
	//go:embed logo.svg
	logo string
)

const frame = `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0E1915">
<link rel="icon" href="data:,">
<title>%s · Snake</title>
<style>%s</style>
<header><span class="logo">%s SNAKE</span>%s</header>
%s`

// HTML is markup in which all text has been escaped.
type HTML string

// LanguageOf returns the language in which to answer a request.
func LanguageOf(r *http.Request) msg.Language { return msg.Match(r.Header.Get("Accept-Language")) }

// markup fills texts into a format, and escapes each.
func markup(language msg.Language, format HTML, texts ...msg.Text) HTML {
	escaped := make([]any, len(texts))
	for n, text := range texts {
		escaped[n] = html.EscapeString(text.In(language))
	}
	return HTML(fmt.Sprintf(string(format), escaped...))
}

// Button is a link beside the logo. The zero value is none.
type Button struct {
	Label msg.Text
	URL   string
}

// Page is what differs from one page to another.
type Page struct {
	// Language is that of Body, and so of the rest.
	Language msg.Language
	Title    msg.Text
	Button   Button
	Body     HTML
}

// Write answers a request with the page.
func (p Page) Write(w http.ResponseWriter, status int) {
	var button HTML
	if p.Button != (Button{}) {
		button = markup(p.Language, `<a class="button" href="%s">%s</a>`, msg.Verbatim(p.Button.URL), p.Button.Label)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Language")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, frame, p.Language, html.EscapeString(p.Title.In(p.Language)), style, logo, button, p.Body) // fails only if the client has gone
}

// Notice returns a page that holds one message.
func Notice(language msg.Language, title, message msg.Text) Page {
	return Page{Language: language, Title: title, Body: markup(language, "<main><h1>%s</h1><p>%s</p></main>\n", title, message)}
}
