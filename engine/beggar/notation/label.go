package notation

import "strings"

// A seat is whose hand a label says it is.
type seat uint8

const (
	noSeat seat = iota
	firstSeat
	dealerSeat
)

// A label is what the words since the last hand say of a seat.
type label struct {
	seat     seat
	line     int
	lastWord string
}

func (l *label) addWord(w *word, line int) {
	text := strings.ToLower(string(w.text))
	if l.lastWord == "player" && len(text) == 1 {
		text = "p" + text
	}
	switch l.lastWord = text; text {
	case "first", "1st", "non-dealer", "f", "p1", "player1", "pa":
		l.seat, l.line = firstSeat, line
	case "dealer", "second", "2nd", "d", "p2", "player2", "pb":
		l.seat, l.line = dealerSeat, line
	case "deck", "deal", "game", "wins", "won": // "Second deck" and "Dealer wins" are titles
		l.seat = noSeat
	}
}

// seatOfHand returns the seat of a hand that follows on the given line. On a
// line above both hands, a word such as "dealer" may be part of any title.
func (l *label) seatOfHand(line int) seat {
	if l.seat == dealerSeat && l.line != line {
		return noSeat
	}
	return l.seat
}

// labelLast gives a label at the end of a line to the hand before it, if that is the line's only one.
func (q *handQueue) labelLast(l label) {
	if n := len(q.hands); n > 0 && q.hands[n-1].seat == noSeat && (n == 1 || q.hands[n-2].line != l.line) {
		q.hands[n-1].seat = l.seat
	}
}

// areSwapped reports whether labels put the dealer's hand first. They are refused
// and not obeyed, since "player 1" is the dealer to the judge and not to the record holders.
func areSwapped(first, second *hand) bool {
	return first.seat != second.seat && (second.seat == firstSeat || first.seat == dealerSeat && first.line != second.line)
}
