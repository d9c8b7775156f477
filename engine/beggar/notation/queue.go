package notation

import (
	"fmt"
	"slices"

	"breakroom/engine/beggar"
)

// A handQueue pairs hands into deals. It waits for a third hand unless a slash
// joins the first two, since a lost hand must not shift every later pair.
type handQueue struct {
	out   *output
	hands []hand
}

func (q *handQueue) add(h hand) {
	q.hands = append(q.hands, h)
	for len(q.hands) > 2 || len(q.hands) == 2 && q.hands[1].before == slashed {
		q.settleFirst()
	}
}

// finish settles every hand, since no more will follow.
func (q *handQueue) finish() {
	for len(q.hands) > 0 {
		q.settleFirst()
	}
}

func (q *handQueue) settleFirst() {
	if len(q.hands) == 1 {
		q.takeAlone()
		return
	}
	first, second := &q.hands[0], &q.hands[1]
	deal, err := dealOf(first, second)
	unpaired := err != nil && second.before != slashed
	switch {
	case unpaired && first.isRule(), q.secondBelongsToThird(err == nil):
		q.takeAlone()
		return
	case unpaired && second.isRule():
		q.hands = slices.Delete(q.hands, 1, 2)
		return
	case err != nil:
		q.out.mistake(first.line, err.Error())
	case areSwapped(first, second):
		q.out.mistake(first.line, "the labels put the dealer's hand first; the first player's hand goes first")
	default:
		q.out.deck(first.line, deal)
	}
	q.hands = slices.Delete(q.hands, 0, 2)
}

func (q *handQueue) secondBelongsToThird(firstTwoFit bool) bool {
	if len(q.hands) < 3 {
		return false
	}
	first, second, third := &q.hands[0], &q.hands[1], &q.hands[2]
	switch {
	case third.before == slashed:
		return true
	case third.before > second.before:
		return false
	case third.before == second.before && (firstTwoFit || isSlipOfPair(first, second)):
		return false
	}
	_, err := dealOf(second, third)
	return err == nil
}

// isSlipOfPair reports whether two hands are within one wrong card of a pack's court cards.
func isSlipOfPair(first, second *hand) bool {
	off := 0
	for _, count := range countCourts(first, second) {
		off += max(count-suitCount, suitCount-count)
	}
	return off <= 2
}

// takeAlone drops a ruled line, and reports any other hand that has no partner.
func (q *handQueue) takeAlone() {
	if h := &q.hands[0]; !h.isRule() {
		widths, _ := fitDashes(h)
		q.out.mistake(h.line, fmt.Sprintf("a hand of %s stands alone; a deal is two hands of %d, as FIRST/DEALER",
			plural(len(h.cards(widths)), "card"), beggar.HandSize))
	}
	q.hands = slices.Delete(q.hands, 0, 1)
}
