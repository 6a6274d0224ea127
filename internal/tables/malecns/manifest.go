package malecns

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/small-brains/small-brains/internal/inputs/download"
)

const credit = "FlyEM (HHMI Janelia), the University of Cambridge, the MRC LMB and Google Research; CC BY 4.0"

// A TableDigest identifies a table that was read.
type TableDigest struct {
	File   string `json:"file"`
	SHA256 string `json:"sha256"`
	// Published is whether these are the very bytes of the MaleCNS v1.0 release.
	Published bool `json:"published"`
}

func (t Tables) digests() ([]TableDigest, error) {
	var digests []TableDigest
	for i, path := range t.Paths {
		digest, err := download.SHA256(path)
		if err != nil {
			return nil, err
		}
		digests = append(digests, TableDigest{filepath.Base(path), digest, digest == Releases[i].SHA256})
	}
	return digests, nil
}

// source is a graph's credit line. Only the published files are vouched for as the connectome.
func source(tables []TableDigest) string {
	if slices.ContainsFunc(tables, func(table TableDigest) bool { return !table.Published }) {
		return "Tables in the layout of MaleCNS v1.0 that are not the published files, such as a sample or an " +
			"export. MaleCNS data: " + credit
	}
	return "MaleCNS v1.0 flat connectome, minimum confidence 0.5: " + credit
}

type manifest struct {
	Format  string        `json:"format"`
	Version int           `json:"version"`
	Tables  []TableDigest `json:"tables"`
	Recipe  Recipe        `json:"recipe"`
	Circuit struct {
		SHA256 string `json:"sha256"`
		Digest string `json:"digest"`
	} `json:"circuit"`
	Shortfalls []string `json:"shortfalls,omitempty"`
}

// Encode writes the circuit's file, and a manifest of the digests of what went in and came out.
func (e *Extraction) Encode() (circuitFile, manifestFile []byte, err error) {
	if circuitFile, err = e.Circuit.Encode(); err != nil {
		return nil, nil, err
	}
	m := manifest{Format: "small-brains/manifest", Version: 1, Tables: e.Tables, Recipe: e.Recipe,
		Shortfalls: e.Shortfalls}
	m.Circuit.SHA256, m.Circuit.Digest = fmt.Sprintf("%x", sha256.Sum256(circuitFile)), e.Circuit.Digest()
	manifestFile, err = json.MarshalIndent(m, "", "  ")
	return circuitFile, append(manifestFile, '\n'), err
}
