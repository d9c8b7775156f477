package storage

import "golang.org/x/sys/unix"

// ReleasePages hands the pages that have been read back to the kernel's cache.
// Otherwise the process would come to hold the whole file as resident memory.
// bbolt's map is shared and read-only, so a reader just maps them again.
func (s *Store) ReleasePages() error {
	return s.view(func(t tx) error { // a transaction keeps the map in place
		if _, _, errno := unix.Syscall(unix.SYS_MADVISE, t.DB().Info().Data, uintptr(t.Size()), unix.MADV_DONTNEED); errno != 0 {
			return errno
		}
		return nil
	})
}
