package standings

import (
	"time"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
)

// newsTime is how long a cut-off is told.
const newsTime = 2500 * time.Millisecond

// News tells the latest cut-off while a round goes on. The last of a round is left to its card.
type News struct {
	text msg.Text
	// until is in the round's own time.
	until time.Duration
}

// Follow takes each frame, with the match as it stands in that frame.
func (n *News) Follow(m Match, c match.Change) {
	running := c.Phase == match.Running && !c.First()
	if !running || c.Played() >= n.until {
		n.text = msg.Text{}
	}
	if !running {
		return
	}
	if text := m.cutOffLines(c.Was.Game, 1); !text.IsEmpty() {
		n.text, n.until = text, c.Played()+newsTime
	}
}

// Text is empty while there is no news.
func (n *News) Text() msg.Text { return n.text }
