package beggar

import (
	"fmt"
	"strings"
)

// MarshalText returns the deal in two-hand notation.
func (d Deal) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads exactly what MarshalText writes. Package notation reads what people write.
func (d *Deal) UnmarshalText(text []byte) error {
	var hands [2][]Card
	first, dealer, _ := strings.Cut(string(text), "/")
	for i, hand := range []string{first, dealer} {
		for _, letter := range hand {
			card := strings.IndexRune("-JQKA", letter)
			if card < 0 {
				return fmt.Errorf("%q is not a card in two-hand notation", letter)
			}
			hands[i] = append(hands[i], Card(card))
		}
	}
	deal, err := NewDeal(hands[0], hands[1])
	*d = deal
	return err
}
