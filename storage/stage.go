package storage

import (
	"context"
	"errors"
	"slices"

	"breakroom/engine/league"
)

// The most that one commit of an import writes, so that it holds up no tap.
const (
	sessionsInCommit = 100
	bytesInCommit    = 128 << 10
)

// stage stores sessions under this server's player numbers, marked with a batch that is not published yet.
func (s *Server) stage(ctx context.Context, logs []packedSession, local renumbering, batch uint64) error {
	var group []packedSession
	size := 0
	for i, log := range logs {
		events, err := unpackEvents(nil, log.packed[headerSize:])
		if err != nil {
			return err
		}
		local.apply(events)
		log.packed = appendEvents(header{decodeHeader(log.packed).channel, batch}.encode(), events)
		group, size = append(group, log), size+len(log.packed)
		if len(group) < sessionsInCommit && size < bytesInCommit && i < len(logs)-1 {
			continue
		}
		err = s.store.update(func(t tx) (err error) {
			for _, log := range group {
				err = errors.Join(err, t.putEnded(s.id, league.Entry{Ended: log.ended, ID: log.id}, log.packed))
			}
			return err
		})
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		group, size = nil, 0
	}
	return nil
}

// dropStaged deletes what an unfinished import left, which the next one would otherwise publish.
func (s *Server) dropStaged() error {
	published := s.record.Load().Imports
	var staged []league.Entry
	err := s.store.view(func(t tx) error {
		return t.scan(endedBucket, serverKey(s.id), func(key, value []byte) error {
			if decodeHeader(value).batch > published {
				staged = append(staged, decodeEntry(key, value))
			}
			return nil
		})
	})
	for group := range slices.Chunk(staged, sessionsInCommit) {
		if err != nil {
			break
		}
		err = s.store.update(func(t tx) (err error) {
			for _, entry := range group {
				err = errors.Join(err, t.removeEnded(s.id, entry))
			}
			return err
		})
	}
	return err
}
