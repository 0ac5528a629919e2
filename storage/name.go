package storage

import "github.com/snake/snake/internal/names"

// MaxNameLength is the most characters in a name, as people count them.
const MaxNameLength = names.MaxLength

// CleanName makes typed text fit to be a name: one trimmed line of at most
// [MaxNameLength] characters, with no code that would disturb the text around it.
func CleanName(text string) string { return names.Clean(text) }
