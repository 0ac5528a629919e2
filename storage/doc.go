// Package storage keeps a player's options, scores, statistics, saved game,
// replays, maps and stars, and what waits to be sent to a leaderboard.
//
// The options, and a summary of the scores, live in Fyne Preferences. Behind
// them are checked files from which Preferences can be rebuilt. [Store] is the
// front for the packages under internal, one for each kind of data.
//
// Call [Locate] before the Fyne app is made, and [Open] after it.
package storage
