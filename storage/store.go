package storage

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/feats"
	"github.com/snake/snake/storage/internal/identity"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/outbox"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/replays"
	"github.com/snake/snake/storage/internal/saves"
	"github.com/snake/snake/storage/internal/seats"
	"github.com/snake/snake/storage/internal/writer"
)

// GameID is the ID in a game's replay.
type GameID = uuid.UUID

// Config connects a store to its app. The functions may be nil.
type Config struct {
	Place       Place
	Preferences fyne.Preferences
	// Post runs a function on the UI thread, as [fyne.Do] does. Every callback
	// goes through it. If it calls the function directly, no callback may call
	// a method that waits, such as [Store.Flush] or [Store.Close].
	Post func(func())
	Now  func() time.Time
	// Changed is called when data has changed in the background, such as by
	// a repair, an import or another running copy.
	Changed func()
	// Notify is given each thing that the player should be told.
	Notify func(Notice)
}

// Store is a player's data. Unless they say otherwise, its methods answer from
// memory and leave writing to another goroutine. It is safe for concurrent use.
type Store struct {
	now       document.Clock
	callbacks *callbacks
	folder    *document.Folder
	writer    *writer.Writer
	transfers sync.WaitGroup
	// alias is the name that was given to PlayAs.
	alias atomic.Pointer[string]
	// daysCounted is the summary whose days have been counted towards achievements.
	daysCounted atomic.Pointer[journal.Summary]

	options  *optionKeeper
	journal  *journal.Journal
	replays  *replays.Replays
	saves    *saves.Saves
	maps     *ownmaps.Maps
	draft    *ownmaps.DraftKeeper
	identity *identity.Keeper
	outbox   *outbox.Outbox
	seats    *seats.Keeper
	levels   *levels.Levels
	feats    *feats.Keeper
}

// Open loads a player's data. It never fails: faults become notices.
func Open(config Config) *Store {
	if config.Post == nil {
		config.Post = func(f func()) { f() }
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Store{now: config.Now, callbacks: &callbacks{config: config}}
	s.alias.Store(new(string))
	s.writer = writer.Start(s.callbacks.cannotWrite)
	s.callbacks.writer = s.writer
	s.folder = &document.Folder{FS: config.Place.files, Writer: s.writer, OnFault: s.callbacks.fault}
	s.writer.Hold(true) // Preferences are not to be written from a half-loaded store
	defer s.writer.Hold(false)

	preferences := newPreferences(config, s.folder, func() preferencesDocument {
		return preferencesDocument{s.options.document(), *s.journal.Summary()}
	})
	stored := preferences.load()
	s.options = openOptions(s.folder, s.now, stored.Options, preferences.writeLater, s.callbacks.changed)
	s.journal = journal.New(journal.Config{
		Folder: s.folder, Now: s.now, Summary: &stored.Summary,
		Edited: preferences.writeLater, Changed: s.callbacks.changed, Outdated: s.Refresh, RecoverSplits: s.recoverSplits,
	})
	s.identity = identity.New(s.folder, s.now)
	s.identity.Load()
	s.outbox = outbox.Open(s.folder, s.now)
	s.seats = seats.New(s.folder, s.now)
	s.levels = levels.Open(s.folder)
	s.feats = feats.Open(s.folder, s.callbacks.changed)
	s.maps = ownmaps.New(s.folder, s.callbacks.changed)
	s.draft = ownmaps.OpenDraft(s.maps)
	draft, _ := s.draft.Get()
	s.maps.Open(draft.Of, s.Options().Solo.Map, s.Options().Versus.Map)
	s.openGames()
	return s
}

func (s *Store) openGames() {
	s.replays = replays.New(s.folder)
	s.saves = saves.New(s.folder, s.finalScore)
	stored, _, err := s.replays.List()
	s.feats.StudyStored(stored, feats.StartDelay)
	checked := s.journal.Open() && err == nil
	interrupted := s.saves.Load()
	if !checked {
		s.writer.Add(writer.Job{Run: func() error {
			_, _, err := s.syncGames()
			return err
		}})
	}
	for _, game := range interrupted {
		s.finishLater(game)
	}
}

// SetPlaying says whether a game is running. While one is, Preferences and
// housekeeping wait; saves and finished games are written all the same.
func (s *Store) SetPlaying(playing bool) { s.writer.Hold(playing) }

// Refresh looks, in the background, for what another running copy has stored.
// The store also does so after each game.
func (s *Store) Refresh() { s.writer.Add(writer.Job{Key: "refresh", Idle: true, Run: s.refresh}) }

func (s *Store) refresh() error {
	if s.identity.Load() {
		s.callbacks.changed()
	}
	s.options.mergeFile()
	if improved, _ := s.levels.Load(); improved { // a bad disk shows in the journal too
		s.callbacks.changed()
	}
	if err := s.maps.Refresh(); err != nil {
		return err
	}
	s.feats.MergeFile()
	stored, agrees, err := s.syncGames()
	if !agrees {
		return err
	}
	s.feats.StudyStored(stored, 0)
	return s.pruneReplays(stored)
}

// syncGames returns the games that have a replay, and whether the summary
// knows of them all. It runs on the writer.
func (s *Store) syncGames() (stored []GameID, agrees bool, err error) {
	// An entry is written before its replay, so each replay listed first has its entry listed.
	stored, news, err := s.replays.List()
	if err == nil {
		agrees, err = s.journal.Sync()
	}
	if s.saves.Review() || news {
		s.callbacks.changed()
	}
	return stored, agrees, err
}

// pruneReplays removes the old replays that nothing leads to. It runs on the writer.
func (s *Store) pruneReplays(stored []GameID) error {
	unsent, err := s.outbox.Games()
	if err != nil || s.folder.PartlyUnread() { // what could not be read may lead to any of them
		return err
	}
	needed, summary := map[GameID]bool{}, s.journal.Summary()
	for _, id := range unsent {
		needed[id] = true
	}
	for game := range summary.Games {
		needed[game.ID] = true
	}
	for _, day := range slices.Concat(summary.Days, summary.TwistDays) {
		needed[day.ID] = true
	}
	return s.replays.Prune(slices.DeleteFunc(stored, func(id GameID) bool { return needed[id] || !s.feats.Studied(id) }))
}

// Flush waits until everything is written and any rebuild is done, or says why it cannot be.
func (s *Store) Flush() error { return s.writer.Flush() }

// Close waits for any [Store.Export] or [Store.Import], flushes, and stops writing.
func (s *Store) Close() error {
	s.transfers.Wait()
	defer s.seats.Close()
	return s.writer.Close()
}
