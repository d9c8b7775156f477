package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// mostListed bounds each list in a message.
const mostListed = 6

// faultsOf says what keeps some slots from being a pack. Notes may run past them.
func faultsOf(slots []slot, notes []note) string {
	var seen, twice faceSet
	var doubled []string
	for _, s := range slots {
		if s.face != mistyped && seen&^twice&s.face.bit() != 0 {
			twice |= s.face.bit()
			doubled = append(doubled, s.String())
		}
		seen |= s.face.bit()
	}

	if seen&wholePack == 0 {
		return "the cards have no suits; " + adviceOnCards
	}

	var faults, strays []string
	for _, n := range notes {
		if n.isToBlame(len(slots), seen&wholePack != wholePack) {
			stray := quote(n.text)
			if n.line != slots[0].line {
				stray += fmt.Sprintf(" on line %d", n.line)
			}
			strays = append(strays, stray)
			seen |= n.faces
		}
	}
	if len(strays) > 0 {
		faults = append(faults, sentence(slices.Compact(strays), "is not a card", "are not cards"))
	} else if len(slots) != packSize {
		faults = append(faults, fmt.Sprintf("it has %s, not %d", plural(len(slots), "card"), packSize))
	}
	if len(doubled) > 0 {
		faults = append(faults, sentence(doubled, "is doubled", "are doubled"))
	}
	// Listing what a mere fragment lacks would not help.
	if missing := wholePack &^ seen; missing != 0 && (missing.count() <= packSize/2 || len(faults) == 0) {
		faults = append(faults, sentence(missing.spell(spellingOf(slots)), "is missing", "are missing"))
	}
	return strings.Join(faults, "; ")
}

// isToBlame reports whether the note spoils a deck of the given size.
func (n note) isToBlame(size int, lacksCards bool) bool {
	inside := n.at > 0 && n.at < size
	switch n.kind {
	case typoNote:
		return n.at < size
	case remarkNote:
		return inside
	default:
		return lacksCards && (inside || n.cardSized && n.at <= size)
	}
}

// spellingOf returns the way of a deck's first card, and what others add about ranks.
func spellingOf(slots []slot) spelling {
	var style spelling
	for _, s := range slices.Backward(slots) {
		if s.face != mistyped {
			style = style&(lowerRank|tenInDigits) | s.spelling
		}
	}
	return style
}

func (s faceSet) spell(style spelling) []string {
	var cards []string
	for f := range face(packSize) {
		if s&f.bit() != 0 {
			cards = append(cards, card{f, style}.String())
		}
	}
	return cards
}

func sentence(subjects []string, one, several string) string {
	if len(subjects) == 1 {
		return subjects[0] + " " + one
	}
	if more := len(subjects) - mostListed; more > 1 {
		subjects = append(subjects[:mostListed], fmt.Sprintf("%d more", more))
	}
	return series(subjects) + " " + several
}

func series(items []string) string { return english.WordSeries(items, "and") }

func plural(n int, noun string) string { return english.Plural(n, noun, noun+"s") }
