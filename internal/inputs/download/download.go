// Package download fetches a file whose SHA-256 is known, resuming where an earlier try stopped. It tries
// again after a dropped connection, a 429 or a 5xx. Start with [Fetch].
package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// ErrDigest marks bytes that arrived whole but are not the wanted file.
var ErrDigest = errors.New("wrong SHA-256")

// A connection that is silent for this long counts as cut.
var stallTimeout = time.Minute

// A File is something to download.
type File struct {
	URL string
	// SHA256 is in lower-case hexadecimal.
	SHA256 string
	// MaxBytes stops a server that sends more than the file can hold.
	MaxBytes int64
}

// Progress is told how many bytes are on disk; total is −1 if the server does not say.
type Progress func(done, total int64)

// Fetch makes path hold the file. It does nothing if path already does. Bytes gather in path+".part",
// which a later call resumes, and replace path only once their digest is right. Progress may be nil.
func Fetch(ctx context.Context, file File, path string, progress Progress) error {
	if digest, err := SHA256(path); err == nil && digest == file.SHA256 {
		return nil
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if progress == nil {
		progress = func(int64, int64) {}
	}
	part := partial{file, path + ".part", progress}
	resumed := part.size() > 0
	err := part.complete(ctx)
	if resumed && errors.Is(err, ErrDigest) {
		// The bytes found on disk may have been the bad ones.
		err = part.complete(ctx)
	}
	if err != nil {
		return fmt.Errorf("downloading %s: %w", file.URL, err)
	}
	return os.Rename(part.path, path)
}

// SHA256 gives a file's digest in lower-case hexadecimal.
func SHA256(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// partial is a download in progress.
type partial struct {
	File
	path     string
	progress Progress
}

func (p partial) size() int64 {
	info, err := os.Stat(p.path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// complete fetches the rest and checks the whole, which it deletes if that is wrong.
func (p partial) complete(ctx context.Context) error {
	furthest, fruitless := p.size(), 0
	for {
		err := p.extend(ctx)
		if err == nil {
			break
		}
		fruitless++
		if size := p.size(); size > furthest {
			furthest, fruitless = size, 0
		}
		if !pauseAfter(ctx, err, fruitless) {
			return err
		}
	}
	digest, err := SHA256(p.path)
	if err != nil || digest == p.SHA256 {
		return err
	}
	if err := os.Remove(p.path); err != nil {
		return err
	}
	return fmt.Errorf("%w: got %s, want %s", ErrDigest, digest, p.SHA256)
}

// extend makes one request for the bytes that are missing.
func (p partial) extend(ctx context.Context) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stallTimeout, func() { cancel(errSilent) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.URL, nil)
	if err != nil {
		return err
	}
	done := p.size()
	if done > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", done))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return unanswered(err)
	}
	defer func() { _ = response.Body.Close() }()

	mode := os.O_APPEND
	switch {
	case response.StatusCode == http.StatusOK:
		done, mode = 0, os.O_TRUNC
	case response.StatusCode == http.StatusRequestedRangeNotSatisfiable && done > 0:
		return nil // nothing is missing, and the digest will judge what is there
	case response.StatusCode != http.StatusPartialContent:
		return refusalOf(response)
	}
	total := response.ContentLength
	if total >= 0 {
		total += done
	}
	out, err := os.OpenFile(p.path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return err
	}
	// One byte too many is enough to fail the digest.
	_, err = io.Copy(out, &watched{io.LimitReader(response.Body, p.MaxBytes+1-done), func(n int) {
		watchdog.Reset(stallTimeout)
		done += int64(n)
		p.progress(done, total)
	}})
	return errors.Join(err, out.Close())
}

// watched reports each read, and tells the network's errors from the disk's.
type watched struct {
	body    io.Reader
	arrived func(bytes int)
}

func (w *watched) Read(buffer []byte) (int, error) {
	n, err := w.body.Read(buffer)
	w.arrived(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("%w: %w", errInterrupted, err)
	}
	return n, err
}
