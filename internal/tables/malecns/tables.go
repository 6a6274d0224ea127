// Package malecns turns the raw tables of the MaleCNS v1.0 connectome into the fly's two graphs: the
// main circuit ([Tables.Extract]) and the escape pathway ([Tables.Pathway]). The weights table is
// streamed twice, and only the rows that touch a sensory pool or a descending neuron are kept.
package malecns

import (
	"fmt"
	"os"
	"path/filepath"
)

// PublishedAt is the address under which the tables are published.
const PublishedAt = "https://storage.googleapis.com/flyem-male-cns/v1.0/connectome-data/flat-connectome/"

// A Release is one table as it was published.
type Release struct {
	// Table is the short name, which a file may have in place of the published one.
	Table, version string
	Bytes          int64
	SHA256         string
}

// FileName is the published name.
func (r Release) FileName() string { return r.Table + r.version + ".feather" }

const (
	annotationsTable = iota
	transmittersTable
	weightsTable
	tableCount
)

// Releases lists the three tables.
var Releases = [tableCount]Release{
	annotationsTable: {"body-annotations", "-male-cns-v1.0-minconf-0.5", 14483314,
		"2177e246113e4cfbf1e7772ec37c6da1955ff22e8063d0b1f833101f99a9a3b2"},
	transmittersTable: {"body-neurotransmitters", "-male-cns-v1.0", 43282834,
		"95c9289220663abeb3409f3ad9e5a7f8a53f8093f5139d15502cd08da8879621"},
	weightsTable: {"connectome-weights", "-male-cns-v1.0-minconf-0.5", 1051241946,
		"e35da783d1c686b2b58b3b87cd6a403ae43bfcfba8bff28e08ef752c1a56afc1"},
}

// Tables are three files to read.
type Tables struct {
	// Paths are in the order of [Releases].
	Paths [tableCount]string
	// Progress, if set, is told how much of a job is done, from 0 to 1.
	Progress func(share float64)
}

// Find looks for the tables in a folder, under their published or short names. For each, Feather wins
// over Parquet, that over CSV, and plain CSV over gzipped.
func Find(folder string) (Tables, error) {
	var tables Tables
	if info, err := os.Stat(folder); err != nil {
		return tables, fmt.Errorf("%w: name the folder of tables with --tables, or fetch them with connectome download",
			err)
	} else if !info.IsDir() {
		return tables, fmt.Errorf("%s is a file: --tables takes the folder that holds the three tables", folder)
	}
	for i, release := range Releases {
		if tables.Paths[i] = release.findIn(folder); tables.Paths[i] == "" {
			return tables, fmt.Errorf("%s has no %s, %s.csv or %[3]s.csv.gz: connectome download fetches it, or "+
				"resumes doing so",
				folder, release.FileName(), release.Table)
		}
	}
	return tables, nil
}

func (r Release) findIn(folder string) string {
	for _, ending := range []string{".feather", ".parquet", ".csv", ".csv.gz"} {
		for _, name := range []string{r.Table + r.version, r.Table} {
			path := filepath.Join(folder, name+ending)
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return ""
}
