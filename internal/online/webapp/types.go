package webapp

import (
	"cmp"
	"mime"
	"path"
	"strings"
)

// contentTypes overrules the system's table where a browser is strict.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func contentType(name string) string {
	extension := strings.ToLower(path.Ext(name))
	return cmp.Or(contentTypes[extension], mime.TypeByExtension(extension), "application/octet-stream")
}
