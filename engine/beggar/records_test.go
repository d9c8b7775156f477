package beggar

import "testing"

func TestRecordsPlayAsPublished(t *testing.T) {
	for _, record := range Records() {
		got := Play(record.Deal)
		if got.Cards != record.Cards || got.Tricks != record.Tricks || got.Endless != record.Endless {
			t.Errorf("%+v plays as %+v", record, got)
		}
	}
}
