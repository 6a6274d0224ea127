package outfile

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// An open file can be given a name only through its entry in this folder: see O_TMPFILE in open(2).
const descriptors = "/proc/self/fd"

func openUnnamed(folder string) (*os.File, error) {
	if _, err := os.Stat(descriptors); err != nil {
		return nil, err
	}
	return os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o666)
}

func giveName(file *os.File, name string) error {
	entry := fmt.Sprint(descriptors, "/", file.Fd())
	return unix.Linkat(unix.AT_FDCWD, entry, unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW)
}
