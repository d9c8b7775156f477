package storage

import (
	"encoding/binary"
	"time"

	bolt "go.etcd.io/bbolt"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// formatVersion rises with any change that an older release could misread. A
// release that raises it migrates older files, after backing them up.
const formatVersion = 1

type bucket string

// The buckets. Numbers in keys are big-endian, so keys sort as their numbers
// do, and everything of one server is one range of keys. Every value ends in a
// checksum, since bbolt keeps none of its own for data.
const (
	metaBucket     bucket = "meta"     // name → number
	receiptsBucket bucket = "receipts" // request → when it was carried out
	serversBucket  bucket = "servers"  // server → record, as JSON
	playersBucket  bucket = "players"  // server, player → league.Person, as JSON
	sessionsBucket bucket = "sessions" // server, session → header, then the log up to its last closing
	journalBucket  bucket = "journal"  // server, session, version → one later event of an open session
	openBucket     bucket = "open"     // server, channel → session
	endedBucket    bucket = "ended"    // server, end time, session → header
)

// serverBuckets lists the buckets whose keys start with a server.
func serverBuckets() []bucket {
	return []bucket{endedBucket, openBucket, journalBucket, sessionsBucket, playersBucket, serversBucket}
}

func allBuckets() []bucket { return append(serverBuckets(), metaBucket, receiptsBucket) }

// The keys of the meta bucket.
const (
	versionKey = "version"
	scrubKey   = "scrub" // since when deleted data has been waiting to leave the file
	probeKey   = "probe"
)

func createBuckets(t *bolt.Tx) error {
	for _, name := range allBuckets() {
		if _, err := t.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx{t}.put(metaBucket, []byte(versionKey), numbers(formatVersion))
}

// numbers encodes a key, or a value of fixed size.
func numbers(parts ...uint64) []byte {
	encoded := make([]byte, 0, 8*len(parts))
	for _, part := range parts {
		encoded = binary.BigEndian.AppendUint64(encoded, part)
	}
	return encoded
}

// number returns part i of what numbers encoded.
func number(encoded []byte, i int) uint64 { return binary.BigEndian.Uint64(encoded[8*i:]) }

// Times are kept to the millisecond.
func fromTime(t time.Time) uint64 { return uint64(max(t.UnixMilli(), 0)) }
func toTime(ms uint64) time.Time  { return time.UnixMilli(max(int64(ms), 0)).UTC() }

func serverKey(server ids.Server) []byte { return numbers(uint64(server)) }

func playerKey(server ids.Server, p dynasty.Player) []byte { return numbers(uint64(server), uint64(p)) }

func sessionKey(server ids.Server, id dynasty.SessionID) []byte {
	return numbers(uint64(server), uint64(id))
}

func openKey(server ids.Server, channel ids.Channel) []byte {
	return numbers(uint64(server), uint64(channel))
}

func endedKey(server ids.Server, entry league.Entry) []byte {
	return numbers(uint64(server), fromTime(entry.Ended), uint64(entry.ID))
}

// A header says where a session was played, and which import brought it. The
// session stays invisible until the server's record counts that import.
type header struct {
	channel ids.Channel
	batch   uint64 // 0 for a session played here
}

const headerSize = 16

func (h header) encode() []byte { return numbers(uint64(h.channel), h.batch) }

func decodeHeader(value []byte) header {
	return header{ids.Channel(number(value, 0)), number(value, 1)}
}
