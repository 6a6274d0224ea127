package site

import (
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

const headersFile = "_headers"

// headers lists what hosts should send, by the start of the path. The site also works without them.
var headers = []struct{ under, name, value string }{
	{
		"/",
		"Content-Security-Policy",
		"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
			"style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:",
	},
	{"/", "X-Content-Type-Options", "nosniff"},
	{"/" + assetsDir + "/", "Cache-Control", "public, max-age=31536000, immutable"},
}

// headersText is the _headers file that Netlify and Cloudflare Pages read.
func headersText() (text []byte) {
	under := ""
	for _, header := range headers {
		if header.under != under {
			under = header.under
			text = fmt.Appendf(text, "%s*\n", under)
		}
		text = fmt.Appendf(text, "  %s: %s\n", header.name, header.value)
	}
	return text
}

// Handler serves a built site under a path prefix, with the headers of its _headers file.
func Handler(site fs.FS, prefix string) http.Handler {
	files := http.FileServerFS(site)
	prefix = strings.TrimSuffix(path.Join("/", prefix), "/")
	mux := http.NewServeMux()
	mux.Handle(
		"GET "+prefix+"/",
		http.StripPrefix(prefix, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			for _, header := range headers {
				if strings.HasPrefix(r.URL.Path, header.under) {
					w.Header().Set(header.name, header.value)
				}
			}
			if r.URL.Path == "/index.html" {
				r.URL.Path = "/" // the file server would redirect
			}
			files.ServeHTTP(w, r)
		})),
	)
	return mux
}
