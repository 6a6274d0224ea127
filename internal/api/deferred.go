package api

import (
	"bytes"
	"slices"
)

// A deferredCall is a framed request that waits for the first later one which holds some text. A worker is
// given each circuit so, under its digest, and parses only those that its runs and jobs name.
type deferredCall struct {
	Until   string `json:"until"`
	Request Bytes  `json:"request"`
}

var deferred []deferredCall

func init() {
	Export("defer", func(call deferredCall) (None, error) {
		deferred = append(deferred, call)
		return None{}, nil
	})
}

// serveDeferred makes the calls that have been waiting for a request.
func serveDeferred(request []byte) error {
	isDue := func(call deferredCall) bool { return bytes.Contains(request, []byte(call.Until)) }
	for {
		i := slices.IndexFunc(deferred, isDue)
		if i < 0 {
			return nil
		}
		due := deferred[i]
		deferred = slices.Delete(deferred, i, i+1)
		if _, err := serve(due.Request); err != nil {
			return err
		}
	}
}
