package storage

import (
	"encoding/binary"
	"fmt"

	"breakroom/engine/dynasty"
)

// appendEvent packs an event, in about 12 bytes for a point: its kind, time,
// scorekeeper and number as varints, then its points and players, each after
// their count. A log is its events one after another.
func appendEvent(packed []byte, event dynasty.Event) []byte {
	for _, n := range [...]uint64{uint64(event.Kind), fromTime(event.At), uint64(event.By), uint64(event.Number), uint64(len(event.Points))} {
		packed = binary.AppendUvarint(packed, n)
	}
	packed = binary.AppendUvarint(append(packed, event.Points...), uint64(len(event.Players)))
	for _, p := range event.Players {
		packed = binary.AppendUvarint(packed, uint64(p))
	}
	return packed
}

func appendEvents(packed []byte, log []dynasty.Event) []byte {
	for _, event := range log {
		packed = appendEvent(packed, event)
	}
	return packed
}

// unpackEvents appends a packed log to log. The events share no memory with packed.
func unpackEvents(log []dynasty.Event, packed []byte) ([]dynasty.Event, error) {
	r := unpacker{rest: packed}
	for len(r.rest) > 0 {
		event := dynasty.Event{
			Kind: dynasty.Kind(r.number()), At: toTime(r.number()), By: dynasty.Player(r.number()), Number: int(r.number()),
		}
		points := r.count()
		event.Points, r.rest = dynasty.Points(r.rest[:points]), r.rest[points:]
		for range r.count() {
			event.Players = append(event.Players, dynasty.Player(r.number()))
		}
		if r.failed {
			return nil, fmt.Errorf("%w: event %d is cut short", ErrDamaged, len(log)+1)
		}
		log = append(log, event)
	}
	return log, nil
}

type unpacker struct {
	rest   []byte
	failed bool
}

func (r *unpacker) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// count reads how many things follow, each of which takes a byte or more.
func (r *unpacker) count() int {
	n := r.number()
	if n > uint64(len(r.rest)) {
		r.failed = true
		return 0
	}
	return int(n)
}
