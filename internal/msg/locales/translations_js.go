package locales

import "embed"

// translations is empty, since a page fetches the one that it needs.
var translations embed.FS
