package graph

import (
	"errors"
	"fmt"
	"sync"
)

// Jobs name a circuit by its digest, and each process that runs them holds the graphs here.
var loaded sync.Map // digest or file SHA-256 → *Circuit

// ErrNotLoaded marks the failure to find a circuit.
var ErrNotLoaded = errors.New("not the one loaded")

// Load makes a circuit known to [Find]. The synthetic circuit always is.
func Load(c *Graph) {
	loaded.Store(c.digest, c)
	if c.fileSHA256 != "" {
		loaded.Store(c.fileSHA256, c)
	}
}

// Find returns the loaded circuit with the given content digest or file SHA-256.
func Find(digest string) (*Graph, error) {
	if digest == MeasuredFileSHA256 {
		digest = MeasuredDigest
	}
	if c, ok := loaded.Load(digest); ok {
		return c.(*Graph), nil
	}
	if digest == Synthetic().digest {
		return Synthetic(), nil
	}
	return nil, fmt.Errorf("it needs the %s circuit %.12q, which is %w", KindOf(digest), digest, ErrNotLoaded)
}
