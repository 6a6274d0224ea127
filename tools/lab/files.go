package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// writeFile replaces a file whole or not at all. A device or pipe is written to directly.
func writeFile(path string, write func(io.Writer) error) error {
	file, err := openOutput(path)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	if file.Name() == path {
		return errors.Join(err, file.Close())
	}
	if err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
		return cannotWrite(path, err)
	}
	return nil
}

func writeBytes(path string, data []byte) error {
	return writeFile(path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

func isSpecial(path string) bool {
	info, err := os.Lstat(path)
	if err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return true // renaming would replace the link and not what it points to
	}
	return err == nil && !info.Mode().IsRegular()
}

// openOutput opens a temporary file beside path, or path itself if it cannot be replaced.
func openOutput(path string) (*os.File, error) {
	name := path
	if !isSpecial(path) {
		name = fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	return file, nil
}

func cannotWrite(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// checkWritable finds a bad output path before the work rather than after it. An empty path passes.
func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if path == "" || isSpecial(path) {
		return nil
	}
	file, err := openOutput(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// output names a file for this session: within a sweep, fly.json becomes fly.seed=2.json.
func (s session) output(path string) string {
	if s.swept == "" || path == "" || isSpecial(path) {
		return path
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "." + strings.ReplaceAll(s.swept, "/", "_") + extension
}
