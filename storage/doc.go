// Package storage keeps a player's options, scores, statistics, saved game,
// replays and maps, and what waits to be sent to a leaderboard.
//
// What the screens show is a summary that lives in Fyne Preferences. Behind it
// is a journal of immutable files, one for each game, renaming and clearing.
// The summary is a function of the journal, so two journals merge by union,
// and either copy mends the other.
//
// Call [Locate] before the Fyne app is made, and [Open] after it.
package storage
