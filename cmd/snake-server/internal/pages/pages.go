// Package pages renders the server's own web pages, which need no scripts.
package pages

import (
	"embed"
	"fmt"
	"html/template"
	"net/http"

	"github.com/snake/snake/internal/online/leaderboard"
)

//go:embed templates
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"clock": clock}).ParseFS(files, "templates/*"))

// Scores is what the leaderboard's page shows.
type Scores struct {
	leaderboard.Page
	Offset, Limit int
	Boards        []leaderboard.Board
	// Playable adds a link to the browser build.
	Playable bool
}

// Previous returns the offset of the page before.
func (s Scores) Previous() int { return max(0, min(s.Offset, s.Players)-s.Limit) }

// Next returns the offset of the page after, which may be past the end.
func (s Scores) Next() int { return s.Offset + len(s.Entries) }

// Leaderboard writes a page of scores.
func Leaderboard(w http.ResponseWriter, s Scores) { render(w, http.StatusOK, "leaderboard.html", s) }

// Join says how to enter a room from the app.
func Join(w http.ResponseWriter, link string) { render(w, http.StatusOK, "join.html", link) }

// Notice writes a page that holds one message.
func Notice(w http.ResponseWriter, status int, title, message string) {
	render(w, status, "notice.html", struct{ Title, Message string }{title, message})
}

func render[T any](w http.ResponseWriter, status int, name string, data T) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(status)
	_ = templates.ExecuteTemplate(w, name, data) // fails only if the client has gone
}

func clock(millis int64) string {
	seconds := millis / 1000
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
