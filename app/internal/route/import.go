package route

import "github.com/snake/snake/storage"

// Import shows what an export would add, and asks before it does.
type Import struct {
	// File is the export's name.
	File    string
	Preview *storage.Preview
}

// Name implements [Route].
func (Import) Name() string { return "import" }
