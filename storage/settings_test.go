package storage

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"breakroom/engine/league"
)

func TestRefusedSettingsChangeNothing(t *testing.T) {
	o := newOffice(t)
	o.editSettings(func(s *league.Settings) { s.IdleMinutes, s.SeasonStarts = 20, []time.Time{monday} })
	before := fmt.Sprint(o.server().Settings())
	_, err := o.server().EditSettings(o.cause(), func(s *league.Settings) error {
		s.IdleMinutes, s.SeasonStarts[0] = 0, time.Time{}
		return nil
	})
	if err == nil {
		t.Error("an idle time of zero is taken")
	}
	o.same(fmt.Sprint(o.server().Settings()), before)
	o.restart()
	o.same(fmt.Sprint(o.server().Settings()), before)
}

func TestOnceAWeek(t *testing.T) {
	o := newOffice(t)
	posted := func(day int, failure error) (week string) {
		o.refuses(o.server().OnceAWeek(monday.AddDate(0, 0, day), func(_ league.Settings, period league.Period) error {
			week = mondayOf(period)
			return failure
		}), failure)
		return week
	}
	o.same(posted(7, nil), "") // no channel is chosen
	o.editSettings(func(s *league.Settings) { s.DigestChannel = 5 })
	o.same(posted(6, nil), "") // the first week is not over
	o.same(posted(7, errors.New("no connection")), "2026-03-02")
	o.same(posted(7, nil), "2026-03-02")
	o.restart()
	o.same(posted(8, nil), "")
	for _, zone := range []string{"Pacific/Honolulu", "Pacific/Auckland"} {
		o.editSettings(func(s *league.Settings) { o.must(s.Zone.UnmarshalText([]byte(zone))) })
		o.same(posted(7, nil), "")
	}
	o.same(posted(30, nil), "2026-03-23") // the weeks that were missed stay missed
	o.must(o.store.SetPresence(o.id, false, monday))
	o.same(posted(40, nil), "")
}
