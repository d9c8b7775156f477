package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"breakroom/engine/dynasty"
)

// refusesFile expects every use of a file to fail with the cause, and to leave the file as it is.
func refusesFile(t *testing.T, content []byte, cause string) {
	t.Helper()
	b := building{t: t, path: filepath.Join(t.TempDir(), "bad.db")}
	b.must(os.WriteFile(b.path, content, 0o600))
	_, opening := Open(b.path)
	_, verifying := Verify(b.path)
	_, backingUp := Backup(b.path, b.path+".copy")
	_, _, restoring := Restore(b.path+".restored", b.path, monday)
	for _, err := range []error{opening, verifying, backingUp, restoring} {
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), b.path) {
			t.Fatalf("got %v, want the path and %q", err, cause)
		}
	}
	if !bytes.Equal(b.file(b.path), content) {
		t.Fatal("the file has changed")
	}
}

// busyFile returns a closed database with branches, overflowing pages and inline buckets, cut to the pages in use.
func busyFile(t *testing.T) (o office, content []byte) {
	o = newOffice(t)
	o.play(four, dynasty.Points(strings.Repeat("WB", 3000)))
	o.start(1, "Al Bo Cy#7")
	for range 130 {
		o.do(1, score("W"))
	}
	var used int64
	o.must(o.store.view(func(t tx) error {
		used = t.Size()
		return nil
	}))
	o.must(o.store.Close())
	return o, o.file(o.path)[:used]
}

func TestAnUnusableFileIsLeftAlone(t *testing.T) {
	o, sound := busyFile(t)
	for _, size := range []int{1, 100, 4096, 8192, 3 * 4096, len(sound) - 1} {
		refusesFile(t, sound[:size], "damaged")
	}
	refusesFile(t, bytes.Repeat([]byte("junk"), 10_000), "damaged")
	refusesFile(t, bytes.ReplaceAll(sound, []byte("WBWBWBWB"), []byte("WBWBWWWB")), "wrong checksum")

	for cause, edit := range map[string]func(tx) error{
		"newer Breakroom (format 2":  func(t tx) error { return t.put(metaBucket, []byte(versionKey), numbers(formatVersion+1)) },
		"not a Breakroom database":   func(t tx) error { return t.DeleteBucket([]byte(metaBucket)) },
		"bucket journal is missing":  func(t tx) error { return t.DeleteBucket([]byte(journalBucket)) },
		"player 2, who is missing":   func(t tx) error { return t.remove(playersBucket, playerKey(1, 2)) },
		"is not listed":              func(t tx) error { return t.remove(openBucket, openKey(1, 1)) },
		"listed, but its log is mis": func(t tx) error { return t.remove(sessionsBucket, sessionKey(1, 1)) },
		"does not replay":            func(t tx) error { return t.put(journalBucket, numbers(1, 1, 9), appendEvent(nil, score("W"))) },
	} {
		path := filepath.Join(t.TempDir(), "edited.db")
		o.must(os.WriteFile(path, sound, 0o600))
		db, err := bolt.Open(path, 0, nil)
		o.must(err)
		o.must(errors.Join(db.Update(func(t *bolt.Tx) error { return edit(tx{t}) }), db.Close()))
		refusesFile(t, o.file(path), cause)
	}
}

// Most bytes of a file are unused, so a flip must either be refused or leave every value as it was.
func TestAFlippedByteIsRefusedOrHarmless(t *testing.T) {
	o, sound := busyFile(t)
	path := filepath.Join(t.TempDir(), "flipped.db")
	o.must(os.WriteFile(path, sound, 0o600))
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	o.must(err)
	defer file.Close()
	contents := func() (string, error) {
		var all []byte
		err := withVerified(path, func(db *bolt.DB, _ Census) error {
			return db.View(func(t *bolt.Tx) (err error) {
				for _, in := range allBuckets() {
					err = errors.Join(err, tx{t}.scan(in, nil, func(key, value []byte) error {
						all = append(append(all, key...), value...)
						return nil
					}))
				}
				return err
			})
		})
		return string(all), err
	}
	want, err := contents()
	o.must(err)

	refused, pageSize := 0, os.Getpagesize()
	// The two meta pages are left out: bbolt takes a bad one for a commit that a power cut tore, and uses the other.
	for at := 2 * pageSize; at < len(sound); at++ {
		if at%pageSize >= pageHeaderSize+2*elementSize && at%61 != 0 {
			continue
		}
		_, flipping := file.WriteAt([]byte{sound[at] ^ 1<<(at*5/3%8)}, int64(at))
		got, err := contents()
		_, mending := file.WriteAt(sound[at:at+1], int64(at))
		o.must(errors.Join(flipping, mending))
		if err != nil {
			refused++
		} else if got != want {
			t.Fatalf("a flip at byte %d goes unnoticed", at)
		}
	}
	if refused < 100 {
		t.Errorf("only %d flips were refused", refused)
	}
}

func TestADatabaseInUseIsRefused(t *testing.T) {
	t.Parallel() // it waits for bbolt's lock
	o := newOffice(t)
	o.start(1, four)
	folder := t.TempDir()
	o.must(o.store.BackUpDaily(folder, 1, monday))
	before := o.file(o.path)
	_, opening := Open(o.path)
	_, verifying := Verify(o.path)
	_, backingUp := Backup(o.path, filepath.Join(folder, "copy.db"))
	_, _, restoring := Restore(o.path, filepath.Join(folder, monday.Format(dailyName)), monday)
	for _, err := range []error{opening, verifying, backingUp, restoring} {
		o.refuses(err, ErrInUse)
	}
	if !bytes.Equal(o.file(o.path), before) {
		t.Error("the file has changed")
	}
	o.do(1, score("W"))
}

func TestBackupAndRestore(t *testing.T) {
	o := newOffice(t)
	o.play(four, "WWB")
	o.start(1, four)
	o.do(1, score("B"))
	export, backup := o.export(), filepath.Join(t.TempDir(), "backup.db")
	o.must(o.store.Close())
	o.same(fmt.Sprint(Backup(o.path, backup)), "{1 4 2 4} <nil>")
	if _, err := Backup(o.path, backup); err == nil || !strings.Contains(err.Error(), "exists already") {
		t.Errorf("a second backup under one name gives %v", err)
	}

	o.must(os.WriteFile(o.path, []byte("ruined"), 0o600))
	_, _, err := Restore(o.path, backup+".missing", monday)
	o.refuses(err, os.ErrNotExist)
	census, kept, err := Restore(o.path, backup, monday)
	o.must(err)
	o.same(fmt.Sprint(census, string(o.file(kept))), "{1 4 2 4}ruined")
	o.open()
	o.same(o.export(), export)
	for _, path := range []string{o.path, backup} {
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s is open to others: %v", path, err)
		}
	}
}

func TestDailyBackupsRotate(t *testing.T) {
	o, folder := newOffice(t), t.TempDir()
	o.must(os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o600))
	o.start(1, four)
	for day := range 5 {
		for _, later := range []time.Duration{0, time.Hour} {
			o.do(1, score("W"))
			o.must(o.store.BackUpDaily(folder, 3, monday.AddDate(0, 0, day).Add(later)))
		}
	}
	entries, err := os.ReadDir(folder)
	o.must(err)
	var found []string
	for _, entry := range entries {
		census, _ := Verify(filepath.Join(folder, entry.Name()))
		found = append(found, fmt.Sprint(entry.Name(), " ", census.Points))
	}
	if want := []string{"breakroom-2026-03-04.db 5", "breakroom-2026-03-05.db 7", "breakroom-2026-03-06.db 9", "notes.txt 0"}; !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
}

func TestOldBackupsGoThoughTodaysFails(t *testing.T) {
	o, folder := newOffice(t), t.TempDir()
	for day := range 3 {
		o.must(o.store.BackUpDaily(folder, 7, monday.AddDate(0, 0, day)))
	}
	later := monday.AddDate(0, 0, 30)
	o.must(os.MkdirAll(filepath.Join(draftOf(filepath.Join(folder, later.Format(dailyName))), "in the way"), 0o700))
	if o.store.BackUpDaily(folder, 7, later) == nil {
		t.Fatal("the backup did not fail")
	}
	left, err := filepath.Glob(filepath.Join(folder, "*.db"))
	o.same(fmt.Sprint(left, err), fmt.Sprint([]string{filepath.Join(folder, "breakroom-2026-03-04.db")}, nil))
}

func TestReleasedPagesReadAsBefore(t *testing.T) {
	o := newOffice(t)
	o.play(four, "WWB")
	before := o.export()
	o.must(o.store.ReleasePages())
	o.same(o.export(), before)
}
