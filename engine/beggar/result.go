package beggar

// A Seat is one of the two players, numbered as the judge numbers them.
type Seat int

// The seats.
const (
	Dealer Seat = 1
	First  Seat = 2 // the non-dealer, who lays the first card
)

// Other returns the opponent.
func (s Seat) Other() Seat { return Dealer + First - s }

// A Result is how a deal plays out. Length is counted as the record holders
// count it, and for an endless deal up to the first position that repeats.
type Result struct {
	Winner  Seat // zero for an endless deal
	Held    int  // cards in the winner's hand when the loser fails to lay one
	Cards   int  // cards laid, without the lead of a winner who has collected them all
	Tricks  int  // piles, the unfinished last one included
	Endless bool
	Cycle   struct{ Cards, Tricks int } // what an endless deal repeats
}

// JudgeLine returns the judge's answer, such as "1 44", or "never ends".
func (r Result) JudgeLine() string { return string(r.AppendJudgeLine(nil)) }

// AppendJudgeLine appends JudgeLine to line, without a line break.
func (r Result) AppendJudgeLine(line []byte) []byte {
	if r.Endless {
		return append(line, "never ends"...)
	}
	const tens, units = " 12345", "0123456789"
	return append(line, units[r.Winner], ' ', tens[r.Held/10], units[r.Held%10])
}
