package terminal

import (
	"strings"
	"testing"
	"time"

	"breakroom/engine/beggar"
)

func TestHuntBarAppearsOnlyInALongHunt(t *testing.T) {
	var screen strings.Builder
	soFar := beggar.HuntResult{Games: 250, Result: beggar.Result{Cards: 3000}}
	bar := huntBar{out: &screen, games: 1000, start: time.Now().Add(time.Hour)}
	bar.show(soFar)
	bar.clear()
	if screen.Len() > 0 {
		t.Fatalf("a short hunt shows %q", &screen)
	}
	bar.start = time.Now().Add(-huntBarDelay)
	bar.show(soFar)
	if got := screen.String(); !strings.Contains(got, "longest 3,000 cards") || !strings.Contains(got, "25%") {
		t.Errorf("a long hunt shows %q", got)
	}
}
