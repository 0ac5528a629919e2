package scores

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snake/snake/internal/online/recorded"
)

func TestAReleasedClientIsAnsweredAsTheReleaseDid(t *testing.T) {
	s := newSite(t, DefaultLimits())
	for _, e := range recorded.Leaderboard(t) {
		w := s.do(httptest.NewRequest(e.Method, e.URL, strings.NewReader(e.Request)))
		if w.Code != e.Status || w.Header().Get("Content-Type") != e.ContentType || w.Body.String() != e.Body() {
			t.Errorf("%s %s gave %d %q\nwant %d %q", e.Method, e.URL, w.Code, w.Body, e.Status, e.Body())
		}
	}
}
