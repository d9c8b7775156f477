package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"breakroom/engine/beggar/notation"
)

const (
	unknownSpelling = "it looks like a deck in a spelling that I cannot read; "
	writeCards      = "write each card as a suit and a rank, such as HA or 10♦"
)

func expectReported(t *testing.T, bad, cause string) {
	t.Helper()
	bad = strings.TrimSuffix(bad, "\n") + "\n"
	expect(t, bad, "deck 1, line 1: "+cause)
	expect(t, longest+"\n"+bad+longest, longest, "deck 2, line 2: "+cause, longest)
	expect(t, sample+bad+sample, sampleDeal(), "deck 2, line 5: "+cause, sampleDeal())
}

func TestHandsInAnUnknownSpellingAreNoTitle(t *testing.T) {
	const cause = unknownSpelling + "write - for a number card, and J, Q, K or A for the others"
	for _, filler := range strings.Fields(". x X 0 _ * o n ? · • = ~") {
		bad := swap(longest, "-", filler)
		for _, text := range []string{
			bad, strings.ToLower(bad), "Nessler 2022: " + bad, swap(bad, "/", "\n"), swap(bad, "QK", "Q"), strings.Join(strings.Split(bad, ""), " "),
		} {
			expectReported(t, text, cause)
		}
		expectShape(t, bad+"\n"+bad+"\n"+sample, "!!+")
	}
}

func TestCardsInAnUnknownSpellingAreNoTitle(t *testing.T) {
	cards := strings.Fields(sample)
	inWords := respell(cards, true, "10", " of spades", " of hearts", " of diamonds", " of clubs")
	named := strings.Split(swap(strings.Join(inWords, ","), "A", "Ace", "K", "King", "Q", "Queen", "J", "Jack", "3", "Three"), ",")
	for _, perLine := range []int{52, 13, 1} {
		for _, spelt := range [][]string{inWords, named, respell(cards, true, "10", "p", "r", "o", "e")} {
			expectReported(t, layOut(spelt, ", ", perLine, "\n"), unknownSpelling+writeCards)
		}
	}
	var glyphs string
	for i := range rune(52) {
		glyphs += string('🂡' + i/13*16 + i%13)
	}
	expectReported(t, glyphs, unknownSpelling+writeCards)
	var numbers string
	for i := range 52 {
		numbers += fmt.Sprint(i*7%52+1, " ")
	}
	expectReported(t, numbers, unknownSpelling+writeCards)
	expectReported(t, swap(longest, "-", "0", "J", "1", "Q", "2", "K", "3", "A", "4"), unknownSpelling+writeCards)

	suitless := swap(sample, "S", "", "H", "", "D", "", "C", "")
	expectReported(t, suitless, "the cards have no suits; "+writeCards)
	expectReported(t, oneLine(suitless), "the cards have no suits; "+writeCards)
	expectReported(t, swap(suitless, " ", "\n"), unknownSpelling+writeCards)
}

func TestOtherEncodingsAreNamed(t *testing.T) {
	const cause = "it is not UTF-8 text; save the decks as plain text in UTF-8"
	expectReported(t, strings.Join(strings.Split(sample, ""), "\x00"), cause)
	expectReported(t, swap(sample, " ", "\xa0"), cause)
	expectReported(t, swap(longest, "--", "\x97"), cause)
	expect(t, "\x89PNG\r\n\x1a\n", `line 1: "\x89PNG" (not UTF-8 text) is not a card, and no deck follows`)
	expect(t, swap(sample, "C9", "\xa79"), `deck 1, line 1: "\xa79" (not UTF-8 text) on line 2 is not a card; C9 is missing`)
}

func TestTitlesMayResembleADeck(t *testing.T) {
	var columns string
	for i := range 52 {
		columns += fmt.Sprint(i+1, ",")
	}
	for _, title := range []string{
		"Q&A.......................... 3", "Jack, Queen, King, Ace", "J=1 Q=2 K=3 A=4", "Zo\xeb's deck", columns,
		strings.Repeat("*", 52), strings.Repeat("x", 52), strings.Repeat("1 44\n", 60),
		strings.Repeat("Whoever lays a jack, queen, king or ace makes the other player pay for it with cards.\n", 9),
		"Second deck", "Dealer wins:", "Bob is the dealer", "First try",
	} {
		expect(t, longest+"\n"+title+"\n"+swap(longest, "/", "\n")+"\n"+title+"\n"+sample, longest, longest, sampleDeal())
	}
}

func TestNumberedLinesNeedNoFullStop(t *testing.T) {
	for _, cards := range [][]string{notation.Pack(), respell(notation.Pack(), true, "10", "S", "H", "D", "C")} {
		for _, between := range []string{" ", "\t", ",", "   ", " - ", ": "} {
			var text string
			for i, card := range cards {
				text += fmt.Sprintf("%d%s%s\n", i+1, between, card)
			}
			expect(t, text+text, dealt(notation.Pack()), dealt(notation.Pack()))
		}
	}
}

func TestLabelsThatPutTheDealerFirstAreRefused(t *testing.T) {
	const swapped = "the labels put the dealer's hand first; the first player's hand goes first"
	hands := func(layout string) string { return swap(layout, "<F>", endlessFirst, "<D>", endlessDealer) }
	for _, layout := range []string{
		"Dealer: <D>\nFirst player: <F>", "Dealer: <D> / First: <F>", "Dealer's hand <D>\n<F>", "D <D> F <F>",
		"Player 2: <D>\nPlayer 1: <F>", "<D> (dealer)\n<F> (first player)", "<D>\nNon-dealer\n<F>",
	} {
		expect(t, hands(layout)+"\n"+longest, "deck 1, line 1: "+swapped, longest)
	}
	for _, layout := range []string{
		"First player: <F>\nDealer: <D>", "First player\n<F>\nDealer\n<D>", "<F> (first player)\n<D> (dealer)",
		"Second: <F>/<D>", "Second deck: <F>\n<D>", "<F> <D> first found in 2024", "Non-dealer: <F>\nDealer: <D>",
	} {
		expect(t, hands(layout+"\n"+layout), endless, endless)
	}
}
