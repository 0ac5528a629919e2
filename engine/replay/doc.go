// Package replay records games and plays them back.
//
// A [Replay] holds a game's setup, the map included, and every snake's turns.
// The engine is deterministic, so that is enough to rebuild each position. A
// saved game is a replay that has not ended.
//
// A [Recorder] plays a game and takes replays of it, a [Player] steps and
// seeks through one, and [Replay.Encode] and [Decode] convert to and from a file.
package replay
