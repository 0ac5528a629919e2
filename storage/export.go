package storage

import (
	"context"
	"fmt"
	"io"

	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/archive"
)

// ExportExtension ends the name of an exported file.
const ExportExtension = archive.Extension

// Export does [Store.ExportTo] in the background, and then calls done.
func (s *Store) Export(w io.Writer, done func(error)) {
	s.transfers.Go(func() {
		err := s.ExportTo(context.Background(), w, nil)
		s.callbacks.post("", func() { done(err) })
	})
}

// ExportTo writes all of the player's data to w, with what a full disk has
// kept from being stored. It leaves out the draft and all that concerns a server.
//
// It can take long, so call it off the UI thread. report, unless nil, is given
// the share that is done, on the caller's goroutine.
func (s *Store) ExportTo(ctx context.Context, w io.Writer, report func(share float64)) error {
	work := phases{ctx: ctx, report: report}
	contents, err := exportContents(s, &work)
	if err == nil {
		err = archive.Write(w, contents, work.until(1))
	}
	if err != nil {
		return fmt.Errorf("cannot export: %w", err)
	}
	return nil
}

func exportContents(s *Store, work *phases) (_ *archive.Contents, err error) {
	options := s.options.document()
	options.Server, options.Leaderboard = "", ""
	c := &archive.Contents{Options: optionsFormat.Encode(options), Levels: s.levels.Best(), Feats: s.feats.Progress()}
	// Saves come first, so that a game which ends meanwhile is in one place or both.
	if c.Saves, err = s.saves.All(); err != nil {
		return nil, err
	}
	if c.History, err = s.journal.History(work.until(0.4)); err != nil {
		return nil, err
	}
	if c.Replays, err = s.replays.All(work.until(0.45)); err != nil {
		return nil, err
	}
	if err := s.maps.LoadAll(work.until(0.5)); err != nil {
		return nil, err
	}
	for id, m := range s.maps.All() {
		c.Maps = append(c.Maps, archive.Map{ID: id, Map: m})
	}
	return c, nil
}

// phases shares one report of progress among the parts of a piece of work.
type phases struct {
	ctx    context.Context
	report func(share float64)
	done   float64
}

// until returns the meter for the next part, which ends at the given share of the whole.
func (p *phases) until(end float64) *progress.Meter {
	start := p.done
	p.done = end
	return progress.NewMeter(p.ctx, func(share float64) {
		if p.report != nil {
			p.report(start + share*(end-start))
		}
	})
}
