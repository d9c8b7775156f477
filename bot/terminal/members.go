package terminal

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"breakroom/bot/command"
	"breakroom/engine/ids"
)

// members are the made-up people of this run, each spelt as they were first typed.
type members map[ids.User]command.Member

// A mention is @Alex, or @"Mary Ann". The @ of an address such as a@b.org starts none.
var mentionPattern = regexp.MustCompile(`\B@("[^"]+"|[^\s\pZ,;，；@"<>]+)`)

// named returns the member of that name, who exists from then on.
func (m members) named(name string) command.Member {
	id := memberID(name)
	if _, known := m[id]; !known {
		m[id] = command.Member{ID: id, Name: name}
	}
	return m[id]
}

// memberID depends on the name alone, so that a member is the same person in the next run.
func memberID(name string) ids.User {
	hash := fnv.New64a()
	hash.Write([]byte(fold(name)))
	return ids.User(hash.Sum64()>>4 | 1<<60) // as long as a real one
}

// mention rewrites each @Name as Discord would send it, and notes who was meant.
func (m members) mention(typed string, mentioned map[ids.User]command.Member) string {
	var sent strings.Builder
	done := 0
	for _, at := range mentionPattern.FindAllStringIndex(typed, -1) {
		name := bareName(typed[at[0]:at[1]])
		if name == "" || strings.HasSuffix(typed[:at[0]], "<") { // <@123> is in that form already
			continue
		}
		member := m.named(name)
		mentioned[member.ID] = member
		sent.WriteString(typed[done:at[0]] + sentMention(member.ID))
		done = at[1]
	}
	return sent.String() + typed[done:]
}

func sentMention(id ids.User) string { return fmt.Sprintf("<@%d>", id) }

func typedMention(name string) string {
	if mentionPattern.FindString("@"+name) == "@"+name {
		return "@" + name
	}
	return `@"` + name + `"`
}

// splitNames reads a list that is divided by @ signs and commas or, without any, by spaces.
func splitNames(typed string) []string {
	const dividers = "@,;"
	parts := strings.Fields(typed)
	if strings.ContainsAny(typed, dividers) {
		parts = strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(dividers, r) })
	}
	var names []string
	for _, part := range parts {
		if name := bareName(part); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func bareName(typed string) string {
	const longestName = 32 // as on Discord
	name := strings.Trim(strings.TrimSpace(typed), `@"`)
	return command.Shorten(strings.Join(strings.Fields(name), " "), longestName)
}

// fold returns the same string for any two ways of typing the same words.
func fold(s string) string {
	return cases.Fold().String(norm.NFC.String(strings.Join(strings.Fields(Printable(s)), " ")))
}
