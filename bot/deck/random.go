package deck

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/beggar/notation"
)

// seedRange keeps a drawn seed short enough to type again, and far inside Discord's integers.
const seedRange = 1_000_000_000

func (h handlers) random(_ context.Context, req *command.Request) (command.Reply, error) {
	seed, err := req.Integer("seed", int64(h.seeds()%seedRange))
	if err != nil {
		return command.Reply{}, err
	}
	cards := shuffledPack(seed)
	// The deck is played from the text that is shown, so the two cannot differ.
	for deck, err := range notation.Read(strings.NewReader(cards)) {
		if err != nil {
			return command.Reply{}, err
		}
		reply := gameReply(deck.Deal)
		reply.Text.Add(command.Block(cards))
		reply.Text.Add(command.Note("Seed %d. Deal it again with /deck random seed:%d", seed, seed))
		return reply, nil
	}
	return command.Reply{}, errors.New("a shuffled pack was not read as a deck")
}

// shuffledPack writes a deck as the judge takes it: four lines of 13 cards.
func shuffledPack(seed int64) string {
	pack := notation.Pack()
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	random.Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
	var lines []string
	for line := range slices.Chunk(pack, 13) {
		lines = append(lines, strings.Join(line, " "))
	}
	return strings.Join(lines, "\n")
}
