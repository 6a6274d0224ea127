package outfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// A draft is a file's next contents, written beside it and then renamed over it. Where the system allows, it has no
// name until it is whole, so that a kill leaves nothing behind.
type draft struct {
	*os.File
	name, target string
	unnamed      bool
}

const draftSuffix = ".tmp"

// draftPrefix, a process id and draftSuffix make up a draft's name.
func draftPrefix(target string) string { return "." + filepath.Base(target) + "." }

func newDraft(path string) (*draft, error) {
	target, err := resolve(path)
	if err != nil {
		return nil, err
	}
	old, absent := os.Stat(target)
	if absent == nil && old.IsDir() {
		return nil, errors.New("it is a folder")
	}
	folder := filepath.Dir(target)
	d := &draft{target: target, name: filepath.Join(folder, draftPrefix(target)+strconv.Itoa(os.Getpid())+draftSuffix)}
	// A name left by an earlier process of the same id would be in the way. A name too long shows here too.
	if err := os.Remove(d.name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	d.File, err = openUnnamed(folder)
	if d.unnamed = err == nil; !d.unnamed {
		if d.File, err = os.OpenFile(d.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return nil, err
		}
	}
	if absent == nil {
		_ = d.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return d, nil
}

func (d *draft) publish() error {
	err := d.Sync()
	if err == nil && d.unnamed {
		err = giveName(d.File, d.name)
	}
	if err := errors.Join(err, d.Close()); err != nil {
		return err
	}
	return os.Rename(d.name, d.target)
}

// discard does nothing to a draft that was published.
func (d *draft) discard() {
	_ = d.Close()
	_ = os.Remove(d.name)
}

// removeOrphans deletes the drafts of a file that killed processes left behind.
func removeOrphans(target string) {
	entries, _ := os.ReadDir(filepath.Dir(target))
	for _, entry := range entries {
		rest, prefixed := strings.CutPrefix(entry.Name(), draftPrefix(target))
		id, suffixed := strings.CutSuffix(rest, draftSuffix)
		if pid, err := strconv.Atoi(id); prefixed && suffixed && err == nil && pid > 0 && hasEnded(pid) {
			_ = os.Remove(filepath.Join(filepath.Dir(target), entry.Name()))
		}
	}
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return true
	}
	defer process.Release() //nolint:errcheck // only a handle
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// resolve gives a path free of symbolic links. Its folder must exist, but the file need not, even behind a link.
func resolve(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		// Split, unlike Dir, leaves a .. that follows a link for EvalSymlinks to interpret.
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		here := filepath.Join(folder, name)
		if path, _ = os.Readlink(here); path == "" {
			return here, nil
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", errors.New("its symbolic links form a loop")
}
