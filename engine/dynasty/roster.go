package dynasty

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"breakroom/engine/ids"
)

// An Entry is one person in a roster: a mentioned member, or a name.
type Entry struct {
	User ids.User
	Name string
}

var (
	leadingCount = regexp.MustCompile(`^"?(\d{1,9})"?(?:[\s\p{Zs},;:，；：][\s\p{Zs},;，；]*|$)`)
	mention      = regexp.MustCompile(`<@!?([1-9]\d{0,18})>`)
	roleMention  = regexp.MustCompile(`^<(@&|#)\d+>$`)
	inBackticks  = regexp.MustCompile("^`+([^`]*)`+$")
)

// maxRosterBytes is several times what the most players with the longest names take.
const maxRosterBytes = 64 << 10

// ParseRoster reads people in their order of arrival. A leading count is taken
// off and checked. Each mention is one person. The rest is split on commas,
// semicolons, lines or list numbers where there are any, and otherwise on spaces.
// After a count, exactly that many words are names, whatever they look like.
func ParseRoster(typed string) ([]Entry, error) {
	roster, err := splitRoster(inBackticks.ReplaceAllString(strings.TrimFunc(typed, isBlank), "$1"))
	if err != nil {
		return nil, err
	}
	return roster, checkDistinct(roster, FoldName)
}

// ParseEntry reads one person: a mention, or a name that may hold spaces.
func ParseEntry(typed string) (Entry, error) {
	if name := CleanName(typed); quotedName.MatchString(name) {
		typed = unwrap(name)
	}
	roster, err := splitEntries(typed, separatesNames)
	switch {
	case err != nil:
		return Entry{}, err
	case len(roster) != 1:
		return Entry{}, mistake("Name one player: a mention, or a guest's name without commas.")
	}
	return roster[0], nil
}

func separatesNames(r rune) bool { return isListSeparator(r) || isLineBreak(r) }

// countedWords reads the judge's roster: a count, and exactly that many words.
func countedWords(typed string) (roster []Entry, fits bool) {
	count := leadingCount.FindStringSubmatch(typed)
	if count == nil {
		return nil, false
	}
	roster, err := splitEntries(typed[len(count[0]):], isBlank)
	return roster, err == nil && strings.TrimLeft(count[1], "0") == strconv.Itoa(len(roster))
}

func splitRoster(typed string) ([]Entry, error) {
	if typed = strings.TrimFunc(typed, isBlank); len(typed) > maxRosterBytes {
		return nil, mistake("The roster is too long. The limit is %d players, with names of %d characters.", MaxPlayers, MaxNameLength)
	}
	if roster, fits := countedWords(typed); fits && !strings.ContainsFunc(typed, isListSeparator) {
		return roster, nil
	}
	count := leadingCount.FindStringSubmatch(typed)
	if count != nil {
		typed = typed[len(count[0]):]
	}
	names, err := listedNames(typed)
	if err != nil {
		return nil, err
	}
	roster, err := splitEntries(strings.Join(names, ","), separatesNames)
	switch {
	case err != nil:
		return nil, err
	case len(roster) == 0:
		return nil, mistake("The roster has no names. Write them in order of arrival, as in: Balaji David Alex Scott")
	case count != nil && strings.TrimLeft(count[1], "0") != strconv.Itoa(len(roster)):
		return nil, mistake("The roster starts with the count %s, but I count %d after it. "+
			"Correct the count, or put commas between names that have spaces.", count[1], len(roster))
	}
	return roster, nil
}

func splitEntries(typed string, separates func(rune) bool) ([]Entry, error) {
	var roster []Entry
	for typed != "" && len(roster) <= MaxPlayers {
		names, user := typed, uint64(0)
		if at := mention.FindStringSubmatchIndex(typed); at != nil {
			user, _ = strconv.ParseUint(typed[at[2]:at[3]], 10, 64) // 19 digits always fit
			names, typed = typed[:at[0]], typed[at[1]:]
		} else {
			typed = ""
		}
		var err error
		if roster, err = appendNames(roster, names, separates); err != nil {
			return nil, err
		}
		if user != 0 {
			roster = append(roster, Entry{User: ids.User(user)})
		}
	}
	if len(roster) > MaxPlayers {
		return nil, mistake("The roster has more than %d players, which is the limit.", MaxPlayers)
	}
	return roster, nil
}

func appendNames(roster []Entry, names string, separates func(rune) bool) ([]Entry, error) {
	for field := range strings.FieldsFuncSeq(names, separates) {
		if field = CleanName(field); field == "" {
			continue
		}
		name, err := ParseName(field)
		if err != nil {
			return nil, err
		}
		if roleMention.MatchString(name) {
			return nil, mistake("A role or a channel cannot play. Mention each member, or type their names.")
		}
		if roster = append(roster, Entry{Name: name}); len(roster) > MaxPlayers {
			break
		}
	}
	return roster, nil
}

// A RepeatedEntry is the error for someone who is in a roster twice. It is not
// a Mistake, because only the caller knows a mentioned member's name.
type RepeatedEntry struct{ Entry }

func (r RepeatedEntry) Error() string {
	return `"` + cmp.Or(r.Name, fmt.Sprintf("<@%d>", r.User)) + `" is in the roster twice.`
}

func checkDistinct(roster []Entry, key func(name string) string) error {
	seen := make(map[Entry]bool, len(roster))
	for _, entry := range roster {
		same := Entry{User: entry.User, Name: key(entry.Name)}
		if seen[same] {
			return RepeatedEntry{entry}
		}
		seen[same] = true
	}
	return nil
}
