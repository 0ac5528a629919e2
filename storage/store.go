package storage

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// GameID is the ID in a game's [replay.Meta].
type GameID = uuid.UUID

// Config connects a store to its app. The functions may be nil.
type Config struct {
	Place       Place
	Preferences fyne.Preferences
	// Post runs a function on the UI thread, as [fyne.Do] does. Every callback
	// goes through it. If it calls the function directly, no callback may call
	// [Store.Flush] or [Store.Close].
	Post func(func())
	Now  func() time.Time
	// Changed is called when data has changed in the background, such as by
	// a repair, an import or another running copy.
	Changed func()
	// Notify is given each thing that the player should be told.
	Notify func(Notice)
}

// Store is a player's data. Its methods answer from memory and leave writing
// to another goroutine; only [Store.Flush] and [Store.Close] wait for that.
type Store struct {
	config    Config
	files     files.FS
	writer    *writer.Writer
	transfers sync.WaitGroup
	// mirror belongs to the writer once the store is open.
	mirror mirror

	mu      sync.Mutex
	options datedOptions
	alias   string
	summary summary
	// edits counts changes to the summary, so that a rebuild can tell it is stale.
	edits int
	// counted holds every game in the journal, once that has been surveyed.
	counted  map[GameID]bool
	surveyed bool
	// unwritten holds, by file name, entries that are not yet durable.
	unwritten map[string]entry
	// kept holds the games that have a replay; the value is nil once it is durable.
	kept  map[GameID]*replay.Replay
	saved *replay.Replay
	// finished holds the games of this run that have ended, and onShow the player's last.
	finished map[GameID]bool
	onShow   GameID
	told     map[noticeKind]bool

	// maps includes the deleted ones, and is whole once mapsLoaded is set.
	maps          map[MapID]storedMap
	mapsLoaded    bool
	unwrittenMaps map[MapID]bool
	draft         *draftDocument
	identity      *identityDocument
	pending       []pendingDocument
}

// A journal this small is checked before Open returns, so that the first
// screen is right even after a crash. Lost Preferences count as small.
const smallJournal = 200

// Open loads a player's data. It never fails: faults become notices.
func Open(config Config) *Store {
	if config.Post == nil {
		config.Post = func(f func()) { f() }
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Store{
		config:    config,
		files:     config.Place.files,
		options:   datedOptions{options: defaultOptions()},
		counted:   map[GameID]bool{},
		unwritten: map[string]entry{},
		kept:      map[GameID]*replay.Replay{},
		finished:  map[GameID]bool{},
		told:      map[noticeKind]bool{},

		maps:          map[MapID]storedMap{},
		unwrittenMaps: map[MapID]bool{},
	}
	s.writer = writer.Start(s.cannotWrite)
	s.writer.Hold(true) // Preferences are not to be written from a half-loaded store
	defer s.writer.Hold(false)
	s.loadPreferences()
	s.loadOptions()
	s.loadIdentity()
	s.loadPending()
	s.loadDraft()
	s.openMaps()
	interrupted := s.loadSaves()
	if s.summary.Entries >= smallJournal || s.reconcile() != nil {
		s.writer.Add(writer.Job{Run: s.reconcile})
	}
	for _, game := range interrupted {
		s.conclude(game)
	}
	return s
}

// SetPlaying says whether a game is running. While one is, Preferences and
// housekeeping wait; saves and finished games are written all the same.
func (s *Store) SetPlaying(playing bool) { s.writer.Hold(playing) }

// Refresh looks, in the background, for what another running copy has stored.
// The store also does so after each game.
func (s *Store) Refresh() { s.writer.Add(writer.Job{Key: "tidy", Idle: true, Run: s.refresh}) }

func (s *Store) refresh() error {
	s.loadIdentity()
	ids, err := s.listMaps()
	if err != nil {
		return err
	}
	s.loadMapsLater(ids, false)
	return s.tidy()
}

// Flush waits until everything is written, or says why it cannot be.
func (s *Store) Flush() error { return s.writer.Flush() }

// Close waits for any export or import, flushes, and stops writing.
func (s *Store) Close() error {
	s.transfers.Wait()
	return s.writer.Close()
}

// post calls back by way of the writer, and so never within a method's caller.
func (s *Store) post(key string, callback func()) {
	s.writer.Add(writer.Job{Key: key, Run: func() error {
		s.config.Post(callback)
		return nil
	}})
}

func (s *Store) changed() {
	if s.config.Changed != nil {
		s.post("changed", s.config.Changed)
	}
}

func (s *Store) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}
