package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"breakroom/engine/league"
)

// testdata/format1.db was written when format 1 was current, and is never made anew.
// It has every kind of event and record; format1.json is its first server's export.
func TestADatabaseOfFormat1OpensWhole(t *testing.T) {
	const lastRequest = 27
	b := building{t: t, path: filepath.Join(t.TempDir(), "format1.db")}
	b.must(os.WriteFile(b.path, b.file("testdata/format1.db"), 0o600))
	o := openOffice(t, b.path)
	o.same(o.export(), string(o.file("testdata/format1.json")))

	var sessions []string
	for _, summary := range o.league().Sessions() {
		sessions = append(sessions, fmt.Sprint(summary.ID, summary.Points, summary.Live))
	}
	o.same(fmt.Sprintf("%q", sessions), `["1 9 false" "5 5 false" "23 2 true"]`)
	o.must(o.server().OnceAWeek(monday, func(league.Settings, league.Period) error { return errors.New("a second digest") }))

	o.requests.Store(lastRequest - 1)
	o.refuses(o.send(2, o.cause(), score("B")), ErrRepeated)
	o.do(2, score("W"))
	o.same(o.live(2), "BBW")
	o.restart()
	o.same(fmt.Sprint(o.verified()), "{2 14 4 26}")

	o.open()
	o.must(o.store.DeleteRemoved(monday.Add(RemovalGrace)))
	o.same(fmt.Sprint(o.store.Servers()), "[1] <nil>")
}
