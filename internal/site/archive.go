package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"time"

	"github.com/google/renameio/v2/maybe"
)

// archiveDir is the folder that an archive unpacks to.
const archiveDir = "small-brains"

// Archive writes the files as a .tar.gz. They carry the present time, since plain servers judge by it
// whether a browser's copy of a page is current.
func (f Files) Archive(file string) error {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	now := time.Now().Truncate(time.Second)
	for _, name := range f.Names() {
		header := &tar.Header{Name: path.Join(archiveDir, name), Size: int64(len(f[name])), Mode: 0o644, ModTime: now}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		return err
	}
	return maybe.WriteFile(file, packed.Bytes(), 0o644)
}
