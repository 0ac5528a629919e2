// Package ruletest holds the test that every field of engine.Rules survives
// all that carries a game's rules. It lies under app because it needs the flags.
package ruletest
