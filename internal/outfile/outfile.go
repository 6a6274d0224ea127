// Package outfile writes a command's files without losing any. Before the work, [Check] refuses an output that
// cannot be written or that would replace an input or another output. After it, [Write] or [WriteBytes] replaces a
// file whole or not at all. [Tagged] names a file's variants, such as a sweep's members.
package outfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write replaces a file whole or not at all, keeping its permissions. Through a symbolic link it replaces the file
// that the link points to. A stream is written to directly. An error from write is returned as it is.
func Write(path string, write func(io.Writer) error) error {
	if IsStream(path) {
		return writeStream(path, write)
	}
	draft, err := newDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer draft.discard()
	if err := buffered(path, draft, write); err != nil {
		return err
	}
	return cannotWrite(path, draft.publish())
}

// WriteBytes is like [Write], but leaves a file alone if it already holds the data.
func WriteBytes(path string, data []byte) error {
	if Holds(path, data) {
		return nil
	}
	return Write(path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// Holds is whether path is a file of exactly these bytes.
func Holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(data)) || IsStream(path) {
		return false
	}
	held, err := os.ReadFile(path)
	return err == nil && bytes.Equal(held, data)
}

// IsStream is whether path is a device, a pipe or an open descriptor such as /dev/stdout, which cannot be replaced.
func IsStream(path string) bool {
	if path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// Tagged puts a tag before a file's extension: fly.json and seed=2 give fly.seed=2.json. A stream keeps its name.
func Tagged(path, tag string) string {
	if tag == "" || path == "" || IsStream(path) {
		return path
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "." + strings.NewReplacer("/", "_", `\`, "_").Replace(tag) + extension
}

func writeStream(path string, write func(io.Writer) error) error {
	if path == "/dev/stdout" { // opened afresh, a redirected stdout would have two positions in one file
		return buffered(path, os.Stdout, write)
	}
	stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(buffered(path, stream, write), cannotWrite(path, stream.Close()))
}

func buffered(path string, out io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(out)
	err := write(buffer)
	if failure := buffer.Flush(); failure != nil { // the buffer remembers a failure that write met
		return cannotWrite(path, failure)
	}
	return err
}

// cannotWrite names the file as the user did, rather than its draft. It is nil if err is.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
