package beggar

// Play plays a deal to its end, or until a position repeats.
func Play(deal Deal) Result {
	result, _ := Replay(deal)
	return result
}

// PlayAll stores Play(deals[i]) in results[i].
func PlayAll(deals []Deal, results []Result) {
	for i, deal := range deals {
		results[i] = Play(deal)
	}
}

// A Move is one card laid.
type Move struct {
	By   Seat
	Card Card
}

// A Trick is one pile, from its lead until it is taken or the game ends.
type Trick struct {
	Leader      Seat
	Moves       []Move
	Taker       Seat // zero if the game ended with the pile on the table
	FirstHolds  int  // cards in each hand afterwards
	DealerHolds int
}

// Replay is Play with every trick. An endless deal's last Cycle.Tricks are its cycle.
func Replay(deal Deal) (Result, []Trick) {
	var hands [3][]Card
	hands[First], hands[Dealer] = deal.Hands()
	type position struct {
		deal Deal
		turn Seat
	}
	var result Result
	var tricks []Trick
	seen := map[position]Result{}
	for turn := First; ; {
		if len(hands[turn.Other()]) == 0 {
			result.Winner, result.Held = turn, len(hands[turn])-1
			return result, tricks
		}
		deal, _ = NewDeal(hands[First], hands[Dealer])
		if then, ok := seen[position{deal, turn}]; ok {
			result.Endless = true
			result.Cycle.Cards, result.Cycle.Tricks = result.Cards-then.Cards, result.Tricks-then.Tricks
			return result, tricks
		}
		seen[position{deal, turn}] = result
		trick := Trick{Leader: turn}
		for owed := 0; trick.Taker == 0 && len(hands[turn]) > 0; {
			card := hands[turn][0]
			hands[turn] = hands[turn][1:]
			trick.Moves = append(trick.Moves, Move{turn, card})
			if card != Number || owed == 0 {
				owed, turn = int(card), turn.Other()
			} else if owed--; owed == 0 {
				turn = turn.Other()
				trick.Taker = turn
				for _, move := range trick.Moves {
					hands[turn] = append(hands[turn], move.Card)
				}
			}
		}
		trick.FirstHolds, trick.DealerHolds = len(hands[First]), len(hands[Dealer])
		tricks = append(tricks, trick)
		result.Cards += len(trick.Moves)
		result.Tricks++
		if trick.Taker == 0 {
			result.Winner, result.Held = turn.Other(), len(hands[turn.Other()])
			return result, tricks
		}
	}
}
