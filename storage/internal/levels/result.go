package levels

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"path"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
)

const (
	// Folder holds the results.
	Folder = "journey"
	// FilePrefix begins the name of each one's file.
	FilePrefix = "level_"

	// maxLevel leaves room for a longer journey, whose results are kept.
	maxLevel = 999
	maxStars = 3
)

// Format is that of a result's file.
var Format = document.Format[Result]{Newest: 1, Validate: Result.validate}

// Result is one finished run of a level or, with no stars, the skipping of it.
type Result struct {
	Level int `json:"level"`
	Stars int `json:"stars"`
	Steps int `json:"steps"`
	// Replay is the run's replay file.
	Replay []byte `json:"replay,omitempty"`
}

func (r Result) validate() error {
	if r.Level < 1 || r.Level > maxLevel || r.Stars < 0 || r.Stars > maxStars || r.Steps < 0 || r.Steps > engine.MaxSteps {
		return errors.New("a level's result is out of range")
	}
	return nil
}

// FileName comes from the content, so that two running copies never write
// different results to one file.
func (r Result) FileName() string {
	return path.Join(Folder, fmt.Sprintf("%s%02d_%08x%s", FilePrefix, r.Level, crc32.ChecksumIEEE(Format.Encode(r)), document.Extension))
}

// Beats reports whether r has more stars than other, or as many in fewer steps.
func (r Result) Beats(other Result) bool {
	return cmp.Or(cmp.Compare(r.Stars, other.Stars), cmp.Compare(other.Steps, r.Steps)) > 0
}

// Best holds the best result of each level, by its number.
type Best map[int]Result

// ImprovedBy reports whether r is its level's first result, or beats the best.
func (b Best) ImprovedBy(r Result) bool {
	best, played := b[r.Level]
	return !played || r.Beats(best)
}

// Add keeps r if it is an improvement, and reports whether it is.
func (b Best) Add(r Result) bool {
	improved := b.ImprovedBy(r)
	if improved {
		b[r.Level] = r
	}
	return improved
}
