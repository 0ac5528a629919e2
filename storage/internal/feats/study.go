package feats

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/replays"
	"github.com/snake/snake/storage/internal/writer"
)

const (
	// StartDelay keeps the study of old replays away from the first frames.
	StartDelay = 2 * time.Second
	// pause, after each replay, gives saves their turn and lets a browser draw.
	pause = time.Millisecond
	// mostSteps, some hours of play, bounds the work for one replay. A longer
	// game still counts by its entry in the journal.
	mostSteps = 200_000
	studyKey  = "study replays"
)

// Study plays the replay of a game that has just ended, in the background.
func (k *Keeper) Study(r *replay.Replay) {
	k.file.Folder.Writer.Add(writer.Job{Idle: true, Run: func() error {
		if k.study(r.Meta().ID, r) {
			k.changed()
		}
		k.writeLater()
		return nil
	}})
}

// StudyStored is [Keeper.Study] for each of the stored replays that has not had
// it: those of the first release, and of imports. It forgets any that are gone.
func (k *Keeper) StudyStored(stored []uuid.UUID, delay time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	kept := make(map[Mark]bool, len(stored))
	k.waiting = nil
	for _, id := range stored {
		if mark := markOf(id); k.studied[mark] {
			kept[mark] = true
		} else {
			k.waiting = append(k.waiting, id)
		}
	}
	if k.studied = kept; len(k.waiting) > 0 {
		k.studyLater(delay, false)
	}
}

// Studied reports whether a replay can be removed without loss.
func (k *Keeper) Studied(id uuid.UUID) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.studied[markOf(id)]
}

// studyLater goes through the waiting replays, one to a job, and tells of what
// they have gained only at the end, so that the player gets one notice.
func (k *Keeper) studyLater(delay time.Duration, gained bool) {
	k.file.Folder.Writer.Add(writer.Job{Key: studyKey, Idle: true, Delay: delay, Run: func() error {
		id, ok := k.nextWaiting()
		if !ok {
			if k.writeLater(); gained {
				k.changed()
			}
			return nil
		}
		// A bad replay is for whoever opens it to report. One that cannot be read is tried again later.
		if data, err := k.file.Folder.FS.Read(replays.FileName(id)); err == nil {
			r, _ := replay.Decode(data)
			gained = k.study(id, r) || gained
		}
		k.studyLater(pause, gained)
		return nil
	}})
}

func (k *Keeper) nextWaiting() (id uuid.UUID, ok bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if ok = len(k.waiting) > 0; ok {
		id, k.waiting = k.waiting[0], k.waiting[1:]
	}
	return id, ok
}

// study takes a nil r for a replay that shows nothing.
func (k *Keeper) study(id uuid.UUID, r *replay.Replay) (gained bool) {
	if r != nil && r.Steps() <= mostSteps {
		gained = k.merge(achievement.OfReplay(r, progress.NewMeter(context.Background(), nil)))
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.studied[markOf(id)] = true
	return gained
}
