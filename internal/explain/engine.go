package explain

import "github.com/snake/snake/internal/msg"

// engineError words the errors of the engine, which cannot import the
// catalogue. It is empty for any other.
func engineError(error) msg.Text { return msg.Text{} }
