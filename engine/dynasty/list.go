package dynasty

import (
	"regexp"
	"slices"
	"strings"
)

const inQuotes = `"[^",]*"|“[^”,]*”|„[^“,]*“|«[^»,]*»|'[^',]*'|‘[^’,]*’`

var (
	wrappedList = regexp.MustCompile(`^(?:\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}|"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|'[^']*'|‘[^’]*’)\.?$`)
	quotedName  = regexp.MustCompile(`^(?:` + inQuotes + `)\.?$`)
	// A word takes in a name in quotes, and the mark that tells namesakes apart: "Alex (guest)".
	listWord    = regexp.MustCompile(`(?:` + inQuotes + `)\.?(?: |$)|,|[^ ]+(?: +\((?i:guest|\d+)\))?`)
	listMarker  = regexp.MustCompile(`^(?:\d{1,2}[.)]|[-–—*•·])$`)
	gluedMarker = regexp.MustCompile(`^(\d{1,2}[.)]|•)(\pL.*)`)
	gluedJoiner = regexp.MustCompile(`[/&+|]`)
	joiningWord = regexp.MustCompile(`^(?i:and|[/&+|])$`)
	versusWord  = regexp.MustCompile(`^(?i:vs\.?|versus|against)$`)
	abbreviated = regexp.MustCompile(`(?:\..*| \pL| [JS]r)\.$`)
)

func isJoiner(word string) bool { return joiningWord.MatchString(word) || listMarker.MatchString(word) }

// listedNames returns the names and mentions of a list as people write one,
// without its numbers, joining words, quotes and full stop.
func listedNames(typed string) ([]string, error) {
	words := listWords(typed)
	if slices.ContainsFunc(words, versusWord.MatchString) {
		return nil, mistake("That names teams, but a roster is an order of arrival: " +
			"White offense, Black offense, White defense, Black defense, and then the line.")
	}
	numbered := len(words) > 0 && listMarker.MatchString(words[0])
	items := splitWords(words, func(word string) bool { return word == "," || numbered && listMarker.MatchString(word) })

	var names []string
	for i, item := range items {
		groups := splitWords(item, isJoiner)
		if len(items) == 1 && joinsSingleWords(groups) {
			names = slices.Concat(groups...)
			break
		}
		if len(groups) > 1 && (len(items) == 1 || i < len(items)-1) {
			return nil, mistake("I cannot tell who is who in \"%.80s\". List the players in order of arrival, not by team, "+
				"with commas between them and quotes round a name that has a joining word.", CleanName(strings.Join(item, " ")))
		}
		for _, group := range groups {
			names = append(names, strings.Join(group, " "))
		}
	}
	for i, name := range names {
		switch {
		case quotedName.MatchString(name):
			names[i] = unwrap(name)
		case strings.Count(name, `"`)%2 == 1:
			return nil, mistake("The quotation mark in %.80s has no partner.", CleanName(name))
		case i == len(names)-1 && !abbreviated.MatchString(name):
			names[i] = strings.TrimSuffix(name, ".")
		}
	}
	return names, nil
}

// joinsSingleWords holds for "Al Bo Cy", "Al Bo and Cy" and "Al & Bo & Cy". In
// "Al & Bo Cy & Di", Bo Cy may be one person or two.
func joinsSingleWords(groups [][]string) bool {
	return len(groups) < 2 || len(groups) == 2 && len(groups[1]) == 1 || len(slices.Concat(groups...)) == len(groups)
}

// listWords returns a comma for each separator.
func listWords(typed string) []string {
	if typed = strings.TrimFunc(typed, isPadding); wrappedList.MatchString(typed) {
		typed = unwrap(typed)
	}
	typed = strings.Map(func(r rune) rune {
		switch {
		case separatesNames(r):
			return ','
		case isBlank(r):
			return ' '
		}
		return r
	}, typed)
	if !strings.ContainsAny(typed, " ,<") {
		typed = gluedJoiner.ReplaceAllString(typed, ",")
	}
	typed = mention.ReplaceAllString(strings.ReplaceAll(typed, ",", " , "), " $0 ")
	var words []string
	for _, word := range listWord.FindAllString(typed, -1) {
		word = strings.TrimSpace(word)
		if glued := gluedMarker.FindStringSubmatch(word); glued != nil {
			words = append(words, glued[1:]...)
		} else if word != "." {
			words = append(words, word)
		}
	}
	return words
}

// splitWords leaves out the separators, and any empty part.
func splitWords(words []string, separates func(string) bool) [][]string {
	var parts [][]string
	for len(words) > 0 {
		end := slices.IndexFunc(words, separates)
		if end < 0 {
			return append(parts, words)
		} else if end > 0 {
			parts = append(parts, words[:end])
		}
		words = words[end+1:]
	}
	return parts
}

// unwrap takes off a pair of quotes or brackets, and a full stop after them.
func unwrap(s string) string {
	runes := []rune(strings.TrimSuffix(s, "."))
	return string(runes[1 : len(runes)-1])
}

// protect puts quotes round a name that listedNames could take for something else.
func protect(name string) string {
	special := func(word string) bool {
		return isJoiner(word) || versusWord.MatchString(word) || gluedMarker.MatchString(word) ||
			strings.HasSuffix(word, ".") || strings.IndexAny(word, "“„«'‘") == 0
	}
	if strings.IndexAny(name, "[({") == 0 || slices.ContainsFunc(strings.Fields(name), special) {
		return `"` + name + `"`
	}
	return name
}
