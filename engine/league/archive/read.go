package archive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"breakroom/engine/dynasty"
	"breakroom/engine/ids"
	"breakroom/engine/league"
)

// The limits of an import, beside MaxSize and those of a session.
const (
	MaxPlayers  = 100_000
	maxItemSize = 64 << 10 // of one event, player or setting, with the space around it
)

// Read reads an export in memory that does not grow with its sessions, and
// passes each to visit once it is known to replay. The whole is sound only if
// Read returns no error. Every error is worded for a user.
func Read(from io.Reader, visit func(Session, *dynasty.Session)) (Head, error) {
	r := &reader{source: source{from: from}, visit: visit, named: map[dynasty.Player]bool{}, seen: map[dynasty.SessionID]bool{}}
	r.json = json.NewDecoder(&r.source)
	r.json.DisallowUnknownFields()
	r.head.Settings = league.DefaultSettings()
	err := r.object(r.field)
	if err == nil {
		if _, trailing := r.token(); !errors.Is(trailing, io.EOF) {
			err = cmp.Or(r.source.err, errors.New("there is more after its end"))
		}
	}
	switch {
	case r.source.err != nil:
		return Head{}, r.source.err
	case r.format != Format && !errors.Is(err, errNewer) && (err == nil || len(r.seen) == 0):
		return Head{}, errors.New("it is not a Breakroom export; attach the .json or .json.gz file that /foosball export made")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return Head{}, errors.New("it is cut short")
	case err != nil:
		return Head{}, err
	case r.version < 1 || !r.hasSessions:
		return Head{}, errors.New("its version or its sessions are missing")
	}
	return r.head, r.head.check(r.named)
}

var errNewer = errors.New("it is from a newer Breakroom")

type reader struct {
	source source
	json   *json.Decoder
	visit  func(Session, *dynasty.Session)

	format      string
	version     int
	hasSessions bool
	head        Head
	events      []dynasty.Event
	named       map[dynasty.Player]bool
	seen        map[dynasty.SessionID]bool
}

// field takes the fields in any order, since tools that tidy JSON sort them.
func (r *reader) field(name string) error {
	switch name {
	case "format":
		return decode(r, &r.format)
	case "version":
		if err := decode(r, &r.version); err != nil || r.version <= Version {
			return err
		}
		return fmt.Errorf("%w (version %d; this one reads up to %d)", errNewer, r.version, Version)
	case "exported_at":
		return decode(r, &r.head.ExportedAt)
	case "settings":
		return decode(r, &r.head.Settings)
	case "players":
		return decodeList(r, "player", MaxPlayers, &r.head.Players)
	case "finds":
		return decodeList(r, "find", league.MaxFinds, &r.head.Finds)
	case "sessions":
		r.hasSessions = true
		return r.list("session", r.session)
	}
	return fmt.Errorf("it has an unknown field %.30q", name)
}

func (r *reader) session() error {
	var id, channel uint64
	r.events = r.events[:0]
	err := r.object(func(name string) error {
		switch name {
		case "id":
			return r.id(&id)
		case "channel":
			return r.id(&channel)
		case "events":
			return decodeList(r, "event", dynasty.MaxEvents+1, &r.events)
		}
		return fmt.Errorf("it has an unknown field %.30q", name)
	})
	session := Session{dynasty.SessionID(id), ids.Channel(channel), r.events}
	switch {
	case err != nil:
		return err
	case id == 0:
		return errors.New("it has no id")
	case r.seen[session.ID]:
		return fmt.Errorf("the id %d is there twice", id)
	}
	r.seen[session.ID] = true
	replayed, err := replay(r.events)
	if err != nil {
		return err
	}
	for p := range dynasty.Named(r.events) {
		if r.named[p] = true; len(r.named) > MaxPlayers {
			return fmt.Errorf("the limit is %d players", MaxPlayers)
		}
	}
	r.visit(session, replayed)
	return nil
}

func (r *reader) id(into *uint64) (err error) {
	var digits string
	if err = decode(r, &digits); err == nil {
		if *into, err = strconv.ParseUint(digits, 10, 64); err != nil {
			return fmt.Errorf("%.30q is not an id", digits)
		}
	}
	return err
}

func (r *reader) token() (json.Token, error) {
	r.source.allowance = maxItemSize
	return r.json.Token()
}

func decode[T any](r *reader, into *T) error {
	r.source.allowance = maxItemSize
	return r.json.Decode(into)
}

func (r *reader) expect(delimiter json.Delim) error {
	token, err := r.token()
	if err == nil && token != delimiter {
		return fmt.Errorf("%s is missing at byte %d", delimiter, r.json.InputOffset())
	}
	return err
}

func (r *reader) object(field func(name string) error) error {
	if err := r.expect('{'); err != nil {
		return err
	}
	seen := map[string]bool{}
	for r.json.More() {
		token, err := r.token()
		if err != nil {
			return err
		}
		name, _ := token.(string) // the decoder allows nothing else here
		if seen[name] {
			return fmt.Errorf("the field %q is there twice", name)
		}
		seen[name] = true
		if err := field(name); err != nil {
			return err
		}
	}
	return r.expect('}')
}

func (r *reader) list(what string, item func() error) error {
	if err := r.expect('['); err != nil {
		return err
	}
	for n := 1; r.json.More(); n++ {
		if err := item(); err != nil {
			return fmt.Errorf("%s %d: %w", what, n, err)
		}
	}
	return r.expect(']')
}

func decodeList[T any](r *reader, what string, most int, into *[]T) error {
	return r.list(what, func() error {
		if len(*into) == most {
			return fmt.Errorf("the limit is %d", most)
		}
		var zero T
		*into = append(*into, zero)
		return decode(r, &(*into)[len(*into)-1])
	})
}

// A source bounds what is read in all, and for each item, so that a few bytes
// of gzip cannot become a value that fills the memory.
type source struct {
	from      io.Reader
	allowance int
	total     int
	err       error
}

func (s *source) Read(p []byte) (int, error) {
	if s.allowance <= 0 && s.err == nil {
		s.err = fmt.Errorf("it has a single item of over %d KiB, which is the limit", maxItemSize>>10)
	}
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.from.Read(p[:min(len(p), s.allowance)])
	s.allowance -= n
	if s.total += n; s.total > MaxSize {
		s.err = fmt.Errorf("it unpacks to over %d MiB, which is the limit", MaxSize>>20)
		return 0, s.err
	}
	if err != nil && err != io.EOF {
		s.err = fmt.Errorf("it cannot be unpacked: %w", err)
	}
	return n, err
}
