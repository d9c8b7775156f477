package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

func draftOf(path string) string { return path + ".draft" }

func removeDraft(path string) error {
	if err := os.Remove(draftOf(path)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// writeFile makes a database appear at path whole, or not at all.
func writeFile(path string, fill func(*bolt.DB) error) error {
	if err := writeDraft(path, fill); err != nil {
		return err
	}
	return publishDraft(path)
}

func writeDraft(path string, fill func(*bolt.DB) error) error {
	if err := removeDraft(path); err != nil {
		return err
	}
	db, err := bolt.Open(draftOf(path), 0o600, &bolt.Options{Timeout: lockTimeout, NoSync: true})
	if err == nil {
		db.AllocSize = 64 << 10
		err = errors.Join(fill(db), db.Sync(), db.Close())
	}
	if err != nil {
		return errors.Join(err, removeDraft(path))
	}
	return nil
}

func publishDraft(path string) error {
	if err := os.Rename(draftOf(path), path); err != nil {
		return errors.Join(err, removeDraft(path))
	}
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// copyOf fills a database with what source holds. Unlike a copy of the file, it
// leaves out the deleted data that lingers in free pages.
func copyOf(source *bolt.DB) func(*bolt.DB) error {
	return func(db *bolt.DB) error { return bolt.Compact(db, source, 4<<20) }
}

// explainOpening sorts bolt.Open's errors into those of the lock, the system and the file's content.
func explainOpening(err error) error {
	_, fromPath := errors.AsType[*fs.PathError](err)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrInUse
	case fromPath, fromSystem:
		return err
	}
	return fmt.Errorf("%w, or is not a database: %w", ErrDamaged, err)
}
