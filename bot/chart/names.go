package chart

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot"

	"breakroom/bot/command"
)

const nameWidth = 100

// nameLabels returns a label for each name, all different. One that would not
// say who is meant starts with a number, and has a line in the key.
func nameLabels(names []string) (labels, key []string) {
	labels = make([]string, len(names))
	whole := make([]bool, len(names))
	uses := map[string]int{}
	for i, name := range names {
		labels[i], whole[i] = drawablePart(name)
		labels[i] = fitName(labels[i])
		uses[labels[i]]++
	}
	for i, label := range labels {
		if whole[i] && uses[label] == 1 && label != "" && !strings.HasPrefix(label, "#") {
			continue
		}
		number := fmt.Sprintf("#%d", len(key)+1)
		labels[i] = fitName(strings.TrimSpace(number + " " + label))
		key = append(key, number+" is "+command.Isolate(names[i]))
	}
	return labels, key
}

// drawablePart drops what the font lacks, and what would need more than setting
// letters from left to right: accents that stack, and right-to-left scripts.
func drawablePart(name string) (part string, whole bool) {
	face := plot.DefaultTextHandler.Cache().Lookup(labelStyle().Font, labelSize).Face
	var buffer sfnt.Buffer
	whole = true
	part = strings.Map(func(r rune) rune {
		glyph, err := face.GlyphIndex(&buffer, r)
		drawable := err == nil && glyph != 0 && unicode.IsGraphic(r) && !unicode.IsMark(r)
		if unicode.IsSpace(r) || drawable && command.Isolate(string(r)) == string(r) {
			return r
		}
		whole = false
		return -1
	}, norm.NFC.String(name))
	return strings.Join(strings.Fields(part), " "), whole
}

func fitName(name string) string {
	const mostLetters = nameWidth / 4 // of the narrowest kind
	label := command.Shorten(name, mostLetters)
	for letters := mostLetters - 1; labelStyle().Width(label) > nameWidth; letters-- {
		label = command.Shorten(name, letters)
	}
	return label
}
