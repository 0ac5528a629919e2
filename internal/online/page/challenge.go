package page

import (
	"net/http"

	"github.com/snake/snake/internal/challenge"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
)

const challengeBody = `<main>
  <h1>%s</h1>
  <p class="muted">%s</p>
  <p>%s</p>
  <p><code>%s</code></p>
</main>
`

// OrChallenge is for a server without the browser game. At a challenge's link
// it shows the code, which it does not open, and it leaves all else to home.
func OrChallenge(home http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		code := r.URL.Query().Get(challenge.LinkParameter)
		if code == "" {
			home.ServeHTTP(w, r)
			return
		}
		language := LanguageOf(r)
		if err := challenge.Check(code); err != nil {
			Notice(language, msg.ChallengeCannotOpen(), explain.Error(err)).Write(w, http.StatusBadRequest)
			return
		}
		body := markup(language, challengeBody, msg.ChallengePaste(), msg.SiteNeedApp(), msg.ChallengePasteOnMenu(), msg.Verbatim(code))
		Page{Language: language, Title: msg.ChallengePaste(), Body: body}.Write(w, http.StatusOK)
	})
}
