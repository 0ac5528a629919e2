// Package msg is the catalogue of everything that a player reads.
//
// Messages live in locales/en, one TOML file for each area of the game:
//
//	# A comment tells a translator where the next message is shown.
//	play-again = "Play again"
//	round-winner = "{{.Name}} wins the round"
//	games = { one = "{{.Count}} game", other = "{{.Count}} games" }
//
// `go generate ./internal/msg` makes a function of each. In play.toml, the
// first above has the ID "play.play-again" and becomes PlayPlayAgain. Count is
// an int, which picks the plural form, and comes first. Other placeholders are
// of type [Text], and follow in alphabetical order, so that rewording a message
// never reorders its arguments.
//
// A Text becomes words only when they are asked for, so one that is on show
// follows [Use]. Keep the Text, not its String. A message is a whole sentence
// or label: other languages cannot be glued together from parts. A control takes its ID from its label's message, and scripts
// see that ID in the log, so reword freely but keep the keys.
package msg

//go:generate go run ./generate
