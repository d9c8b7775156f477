package beggar

import "fmt"

// A Card is what the rules see of a playing card: the penalty that it demands.
type Card uint8

// The cards. Unknown stands for a card that is face down, and only Odds takes it.
const (
	Number Card = iota
	Jack
	Queen
	King
	Ace
	Unknown
)

// PackSize is the number of cards in a pack, and HandSize in a hand as dealt.
const (
	PackSize = 52
	HandSize = PackSize / 2
)

const (
	suits       = 4
	courtCards  = suits * int(Ace)
	numberCards = PackSize - courtCards
	symbols     = "-JQKA?"
)

// String returns the card's character in two-hand notation.
func (c Card) String() string { return string(symbols[min(c, Unknown)]) }

// A stock counts cards by kind.
type stock [Unknown]int

// restOfPack returns what a pack holds besides the known cards of the hands.
func restOfPack(hands ...[]Card) (stock, error) {
	pack := stock{Number: numberCards, Jack: suits, Queen: suits, King: suits, Ace: suits}
	rest := pack
	for _, hand := range hands {
		for _, card := range hand {
			if card < Unknown {
				rest[card]--
			}
		}
	}
	names := [...]string{Number: "number cards", Jack: "jacks", Queen: "queens", King: "kings", Ace: "aces"}
	for card, left := range rest {
		if left < 0 {
			return stock{}, fmt.Errorf("there are %d %s, and a pack has only %d", pack[card]-left, names[card], pack[card])
		}
	}
	return rest, nil
}
