package storage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	bolt "go.etcd.io/bbolt"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
)

// A Census is what a sound database holds.
type Census struct{ Servers, Players, Sessions, Points int }

// Verify checks a database that is not in use, without writing to it: bbolt's
// own structure, every checksum, and a replay of every log.
func Verify(path string) (Census, error) {
	census, err := verifyFile(path)
	if err != nil {
		return Census{}, fmt.Errorf("cannot use the database %s: %w", path, err)
	}
	return census, nil
}

func verifyFile(path string) (census Census, err error) {
	err = withVerified(path, func(_ *bolt.DB, counted Census) error {
		census = counted
		return nil
	})
	return census, err
}

// withVerified opens a file for reading, and passes it to use if it is sound.
func withVerified(path string, use func(*bolt.DB, Census) error) (err error) {
	info, err := os.Stat(path)
	if err != nil {
		return err
	} else if info.Size() == 0 {
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	// bbolt panics at a page that is not what it should be.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %.200v", ErrDamaged, cause)
		}
	}()
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return explainOpening(err)
	}
	defer db.Close()
	var census Census
	err = db.View(func(t *bolt.Tx) error {
		if t.Size() > info.Size() {
			return fmt.Errorf("%w: the file is cut short", ErrDamaged)
		}
		if err := checkPages(t); err != nil {
			return err
		}
		return census.take(tx{t})
	})
	if err != nil {
		return err
	}
	return use(db, census)
}

func (c *Census) take(t tx) error {
	if err := t.checkVersion(); err != nil {
		return err
	}
	for _, in := range allBuckets() {
		if t.Bucket([]byte(in)) == nil {
			return fmt.Errorf("%w: the bucket %s is missing", ErrDamaged, in)
		}
		if err := t.scan(in, nil, func(_, _ []byte) error { return nil }); err != nil {
			return err
		}
	}
	var structure error
	for err := range t.Check() {
		structure = cmp.Or(structure, err)
	}
	if structure != nil {
		return fmt.Errorf("%w: %.200w", ErrDamaged, structure)
	}
	for _, server := range t.servers() {
		if err := c.takeServer(t, server); err != nil {
			return fmt.Errorf("server %d: %w", server, err)
		}
	}
	return nil
}

func (t tx) checkVersion() error {
	if t.Bucket([]byte(metaBucket)) == nil || !t.has(metaBucket, []byte(versionKey)) {
		return errors.New("it is not a Breakroom database")
	}
	version, err := t.get(metaBucket, []byte(versionKey))
	if err == nil && number(version, 0) > formatVersion {
		return fmt.Errorf("%w (format %d; this one reads up to %d). Upgrade Breakroom, or restore an older backup",
			ErrNewer, number(version, 0), formatVersion)
	}
	return err
}

func (c *Census) takeServer(t tx, server ids.Server) error {
	rec, err := t.record(server)
	if err != nil {
		return err
	}
	known, err := t.people(server)
	if err != nil {
		return err
	}
	c.Servers++
	c.Players += len(known)

	reader, sessions := logReader{server: server}, 0
	err = t.scan(sessionsBucket, serverKey(server), func(key, value []byte) error {
		if sessions++; decodeHeader(value).batch > rec.Imports {
			return nil // of an import that was cut short
		}
		log, err := reader.read(t, dynasty.SessionID(number(key, 1)))
		if err != nil {
			return err
		}
		c.Sessions++
		c.Points += log.PointCount()
		return errors.Join(t.checkListed(server, log), checkKnown(known, log.ID, reader.events))
	})
	if err != nil {
		return err
	}
	for _, index := range []bucket{openBucket, endedBucket} {
		err = errors.Join(err, t.scan(index, serverKey(server), func(_, _ []byte) error { sessions--; return nil }))
	}
	if err == nil && sessions != 0 {
		return fmt.Errorf("%w: a session is listed, but its log is missing", ErrDamaged)
	}
	return err
}

func (t tx) checkListed(server ids.Server, log *Log) error {
	listed := t.has(endedBucket, endedKey(server, log.Entry()))
	if !log.Closed() {
		id, _ := t.get(openBucket, openKey(server, log.Channel))
		listed = bytes.Equal(id, numbers(uint64(log.ID)))
	}
	if !listed {
		return fmt.Errorf("%w: session %d is not listed", ErrDamaged, log.ID)
	}
	return nil
}

func checkKnown(known people, id dynasty.SessionID, log []dynasty.Event) error {
	for p := range dynasty.Named(log) {
		if _, ok := known[p]; !ok {
			return fmt.Errorf("%w: session %d names player %d, who is missing", ErrDamaged, id, p)
		}
	}
	return nil
}
