package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

const dailyName = "breakroom-2006-01-02.db"

// BackUpDaily writes today's backup into folder, unless it is there, while the
// store stays in use. Those that are days old or older go, even if it fails:
// they hold forgotten names, and may be what fills the disk. The newest always stays.
func (s *Store) BackUpDaily(folder string, days int, now time.Time) (err error) {
	s.copying.Lock()
	defer s.copying.Unlock()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	today := filepath.Join(folder, now.UTC().Format(dailyName))
	if _, missing := os.Stat(today); errors.Is(missing, fs.ErrNotExist) {
		if err = s.backUp(today); err != nil {
			err = fmt.Errorf("back up to %s: %w", today, err)
		}
	}
	return errors.Join(err, rotate(folder, now.AddDate(0, 0, -days)))
}

func rotate(folder string, cutoff time.Time) error {
	entries, err := os.ReadDir(folder) // sorted by name, and so by date
	spared := false
	for _, entry := range slices.Backward(entries) {
		name, draft := strings.CutSuffix(entry.Name(), draftOf(""))
		switch taken, notOurs := time.Parse(dailyName, name); {
		case notOurs != nil:
		case !draft && !spared:
			spared = true
		case !taken.After(cutoff):
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

func (s *Store) backUp(path string) error {
	s.swap.RLock()
	err := writeDraft(path, copyOf(s.db))
	s.swap.RUnlock()
	if err != nil {
		return err
	}
	if _, err := verifyFile(draftOf(path)); err != nil {
		return errors.Join(err, removeDraft(path))
	}
	return publishDraft(path)
}

// Backup checks a database that is not in use, and copies it to a new file.
func Backup(database, file string) (census Census, err error) {
	if _, err := os.Lstat(file); err == nil {
		return Census{}, fmt.Errorf("%s exists already; choose a new name", file)
	}
	err = withVerified(database, func(db *bolt.DB, counted Census) error {
		census = counted
		return writeFile(file, copyOf(db))
	})
	if err != nil {
		return Census{}, fmt.Errorf("cannot back up the database %s: %w", database, err)
	}
	return census, nil
}

// Restore checks a backup and puts it in the database's place. The file that
// was there, sound or not, is kept under the name returned.
func Restore(database, file string, now time.Time) (census Census, kept string, err error) {
	path, lock, err := claim(database)
	if err != nil {
		return Census{}, "", fmt.Errorf("cannot replace the database %s: %w", database, err)
	}
	defer lock.Close()
	err = withVerified(file, func(db *bolt.DB, counted Census) error {
		census = counted
		return writeDraft(path, copyOf(db))
	})
	if err != nil {
		return Census{}, "", fmt.Errorf("cannot restore %s, so nothing was changed: %w", file, err)
	}
	if _, err := os.Lstat(path); err == nil {
		kept = path + ".replaced-" + now.UTC().Format("20060102-150405.000")
		if err := os.Rename(path, kept); err != nil {
			return Census{}, "", errors.Join(err, removeDraft(path))
		}
	}
	return census, kept, publishDraft(path)
}
