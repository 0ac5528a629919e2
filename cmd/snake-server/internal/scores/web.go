package scores

import (
	_ "embed"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/page"
	"github.com/snake/snake/internal/stopwatch"
)

//go:embed leaderboard.html
var listingText string

var listingTemplate = template.Must(template.New("").Funcs(template.FuncMap{
	"clock": clock, "date": msg.Date, "number": msg.Number,

	"players": msg.SitePlayers, "columnPlayer": msg.SiteColumnPlayer, "columnScore": msg.SiteColumnScore,
	"columnLength": msg.SiteColumnLength, "columnTime": msg.SiteColumnTime, "columnDate": msg.SiteColumnDate,
	"columnReplay": msg.SiteColumnReplay, "save": msg.SiteSave, "saveRank": msg.SiteSaveRank,
	"pastEnd": msg.SitePastEnd, "empty": msg.SiteEmpty, "previous": msg.SitePrevious, "next": msg.SiteNext,
	"pages": msg.SitePages, "categories": msg.SiteCategories, "playerCount": msg.SitePlayerCount, "replayed": msg.SiteReplayed,
}).Parse(listingText))

// listing is what the leaderboard's web page shows.
type listing struct {
	leaderboard.Page
	Offset, Limit int
	Boards        []leaderboard.Board
	language      msg.Language
}

// Say gives a text in the reader's language.
func (l listing) Say(text msg.Text) string { return text.In(l.language) }

// Previous returns the offset of the page before.
func (l listing) Previous() int { return max(0, min(l.Offset, l.Players)-l.Limit) }

// Next returns the offset of the page after, which may be past the end.
func (l listing) Next() int { return l.Offset + len(l.Entries) }

func (s *Service) webPage(w http.ResponseWriter, r *http.Request) error {
	query, _, err := parseQuery(r.URL.Query(), s.today())
	if err != nil {
		return err
	}
	ctx, cancel := s.databaseContext(r)
	defer cancel()
	boards, err := s.boards(ctx)
	if err != nil {
		return err
	}
	if r.FormValue("category") == "" && len(boards) > 0 {
		query.Category = boards[0].Category // the busiest
	}
	entries, err := s.Store.Page(ctx, query, uuid.Nil)
	if err != nil {
		return err
	}
	// These two are always on offer, even before their first score.
	boards = toFront(toFront(boards, leaderboard.Daily(s.today())), standard)
	var body strings.Builder
	language := page.LanguageOf(r)
	if err := listingTemplate.Execute(&body, listing{entries, query.Offset, query.Limit, boards, language}); err != nil {
		return err
	}
	shown := page.Page{Language: language, Title: query.Category.Title(), Body: page.HTML(body.String())}
	if s.Playable {
		shown.Button = page.Button{Label: msg.SitePlay(), URL: "./"}
	}
	shown.Write(w, http.StatusOK)
	return nil
}

func toFront(boards []leaderboard.Board, c leaderboard.Category) []leaderboard.Board {
	front := leaderboard.Board{Category: c}
	if at := slices.IndexFunc(boards, func(b leaderboard.Board) bool { return b.Category == c }); at >= 0 {
		front = boards[at]
		boards = slices.Delete(boards, at, at+1)
	}
	return slices.Insert(boards, 0, front)
}

func clock(millis int64) msg.Text {
	return msg.Decimal(stopwatch.Tenths(time.Duration(millis) * time.Millisecond))
}
