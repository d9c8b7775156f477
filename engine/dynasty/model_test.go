package dynasty

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// A model is the rules at a real table, written plainly. Undo is a stack of copies.
type model struct {
	seats   [4]Player // White offense, Black offense, White defense, Black defense
	line    []Player
	arrived map[Player]int // when each seated player came to their side
	clock   int
	runs    []Run
	running bool // the last of runs is in progress
}

func (m model) clone() model {
	m.line, m.arrived, m.runs = slices.Clone(m.line), maps.Clone(m.arrived), slices.Clone(m.runs)
	return m
}

func (m *model) present() []Player {
	return slices.DeleteFunc(slices.Concat(m.seats[:], m.line), func(p Player) bool { return p == Nobody })
}

func (m *model) sit(seat int, p Player) {
	m.clock++
	m.seats[seat], m.arrived[p] = p, m.clock
}

func (m *model) callNext(seat int) {
	m.sit(seat, m.line[0])
	m.line = m.line[1:]
}

func (m *model) pair(side Side) Pair {
	a, b := m.seats[side], m.seats[side+2]
	if b != Nobody && m.arrived[b] < m.arrived[a] {
		return Pair{b, a}
	}
	return Pair{a, b}
}

func (m *model) score(side Side) {
	if !m.running || m.runs[len(m.runs)-1].Side != side {
		m.runs, m.running = append(m.runs, Run{Side: side, Pair: m.pair(side)}), true
	}
	m.runs[len(m.runs)-1].Length++
	lost := int(side.Other())
	if m.seats[2] == Nobody {
		m.line = append(m.line, m.seats[lost])
	} else {
		m.seats[side], m.seats[side+2] = m.seats[side+2], m.seats[side]
		m.line, m.seats[lost+2] = append(m.line, m.seats[lost+2]), m.seats[lost]
	}
	m.callNext(lost)
}

func (m *model) join(p Player) {
	m.line = append(m.line, p)
	for seat := range m.seats {
		if m.seats[seat] == Nobody && len(m.line) > 0 && (seat < 2 || len(m.present()) >= 4) {
			m.callNext(seat)
		}
	}
}

func (m *model) leave(p Player) {
	switch seat := slices.Index(m.seats[:], p); {
	case seat < 0:
		m.line = slices.DeleteFunc(m.line, func(q Player) bool { return q == p })
	case len(m.line) > 0:
		m.callNext(seat)
	case len(m.present()) == 4:
		m.line = []Player{m.seats[3-seat%2]}
		m.seats[seat%2] = m.seats[seat^2]
		m.seats[2], m.seats[3] = Nobody, Nobody
	default:
		m.seats[seat] = Nobody
	}
}

func (m *model) swap(a, b Player) {
	seatA, seatB := slices.Index(m.seats[:], a), slices.Index(m.seats[:], b)
	if seatA >= 0 && seatB == seatA^2 {
		m.seats[seatA], m.seats[seatB] = b, a
		return
	}
	trade := map[Player]Player{a: b, b: a}
	for i, p := range m.line {
		if other, trades := trade[p]; trades {
			m.line[i] = other
		}
	}
	for seat, p := range m.seats {
		if other, trades := trade[p]; trades {
			m.sit(seat, other)
		}
	}
}

// act carries out an action, or reports that the rules refuse it.
func (m *model) act(e Event) bool {
	here := func(i int) bool { return slices.Contains(m.present(), e.Players[i]) }
	switch {
	case e.Kind == Score && len(m.present()) >= 2:
		for i := range len(e.Points) {
			m.score(e.Points.At(i))
		}
	case e.Kind == Join && !here(0):
		m.join(e.Players[0])
	case e.Kind == Leave && here(0):
		m.leave(e.Players[0])
	case e.Kind == Skip && here(0) && len(m.line) > 0 && m.line[len(m.line)-1] != e.Players[0]:
		m.leave(e.Players[0])
		m.join(e.Players[0])
	case e.Kind == Swap && here(0) && here(1) && e.Players[0] != e.Players[1]:
		m.swap(e.Players[0], e.Players[1])
	default:
		return false
	}
	if m.running {
		run := m.runs[len(m.runs)-1]
		m.running = m.pair(run.Side) == run.Pair
	}
	return true
}

func (m *model) longest(singles bool) (best Longest) {
	runs := slices.DeleteFunc(slices.Clone(m.runs), func(r Run) bool { return r.Pair.Singles() != singles })
	for _, run := range runs {
		best.Length = max(best.Length, run.Length)
	}
	for _, run := range runs {
		if run.Length == best.Length {
			best.Pairs = append(best.Pairs, run.Pair)
		}
	}
	return best
}

func (m *model) String() string {
	var run Run
	if m.running {
		run = m.runs[len(m.runs)-1]
	}
	return fmt.Sprint([2]Team{{m.seats[0], m.seats[2]}, {m.seats[1], m.seats[3]}}, m.line, run, Records{m.longest(false), m.longest(true)})
}

func drawAction(t *rapid.T, at time.Time) Event {
	event := Event{At: at, Kind: rapid.SampledFrom([]Kind{Score, Score, Score, Join, Leave, Skip, Swap, Undo}).Draw(t, "kind")}
	if event.Kind == Score {
		event.Points = Points(rapid.StringMatching("[WB]{1,4}").Draw(t, "points"))
	}
	for range map[Kind]int{Join: 1, Leave: 1, Skip: 1, Swap: 2}[event.Kind] {
		event.Players = append(event.Players, rapid.SampledFrom(numbered(7)).Draw(t, "player"))
	}
	return event
}

func checkReplay(t *rapid.T, log []Event, live *Session) {
	replayed, err := Replay(log)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := stateOf(replayed), stateOf(live); got != want {
		t.Fatalf("the log replays to\n%sbut the session is\n%s", got, want)
	}
}

func TestSessionFollowsThePlainModel(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		log := []Event{{Kind: Start, At: noon, Players: numbered(rapid.IntRange(1, 7).Draw(t, "players"))}}
		s, m := &Session{}, model{arrived: map[Player]int{}}
		apply(outer, s, log[0])
		for _, p := range log[0].Players {
			m.join(p)
		}
		var earlier []model
		var earlierStanding []string
		t.Repeat(map[string]func(*rapid.T){"act": func(t *rapid.T) {
			event := drawAction(t, noon.Add(time.Duration(len(log))*time.Second))
			before, standing := m.clone(), standingOf(s)
			err := s.Apply(event)
			allowed := m.act(event)
			if allowed {
				earlier, earlierStanding = append(earlier, before), append(earlierStanding, standing)
			} else if last := len(earlier) - 1; event.Kind == Undo && last >= 0 {
				allowed, m, standing = true, earlier[last], earlierStanding[last]
				earlier, earlierStanding = earlier[:last], earlierStanding[:last]
			}
			if allowed != (err == nil) {
				t.Fatalf("%+v gives %v at %s", event, err, &before)
			}
			if (!allowed || event.Kind == Undo) && standingOf(s) != standing {
				t.Fatalf("a refusal or an undo left\n%swant\n%s", standingOf(s), standing)
			}
			if got := fmt.Sprint(s.Table().Teams(), s.Table().Line(), s.Table().Run(), *s.Records()); got != m.String() {
				t.Fatalf("after %+v: got %s, want %s", event, got, &m)
			}
			if allowed {
				log = append(log, event)
				checkReplay(t, log, s)
			}
		}})
		checkScoresheet(t, s)
	})
}

func checkScoresheet(t *rapid.T, s *Session) {
	roster, replays := s.Scoresheet()
	if !replays || s.PointCount() == 0 {
		return
	}
	again, err := Replay([]Event{{Kind: Start, Players: roster}, {Kind: Score, Points: s.Points()}})
	if err != nil || fmt.Sprint(again.Records()) != fmt.Sprint(s.Records()) {
		t.Fatalf("the scoresheet %v %s does not give %v (%v)", roster, s.Points(), s.Records(), err)
	}
}

func TestAnyPointCanBeCorrected(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		s, log := &Session{}, script(outer, "start abcdef; W")
		apply(outer, s, log...)
		for range 30 {
			if event := drawAction(t, noon); event.Kind != Undo && s.Apply(event) == nil {
				log = append(log, event)
			}
		}
		i := rapid.IntRange(0, s.PointCount()-1).Draw(t, "point")
		replacement := Points(rapid.StringMatching("[WB]{0,2}").Draw(t, "replacement"))
		points, present := s.Points()[:i]+replacement+s.Points()[i+1:], slices.Sorted(slices.Values(s.Present()))
		for _, event := range []Event{{Kind: End}, {Kind: Correct, Number: i + 1, Points: replacement}} {
			if err := s.Apply(event); err != nil {
				t.Fatal(err)
			}
			log = append(log, event)
		}
		if s.Points() != points || s.PointCount() != len(points) || !slices.Equal(slices.Sorted(slices.Values(s.Present())), present) {
			t.Fatalf("got %s with %v, want %s with %v", s.Points(), s.Present(), points, present)
		}
		checkReplay(t, log, s)
	})
}
