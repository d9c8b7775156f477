//go:build !linux

package storage

// ReleasePages does nothing here, and leaves the file's pages to the system.
func (*Store) ReleasePages() error { return nil }
