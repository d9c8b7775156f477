package dynasty

import (
	"strconv"
	"strings"
)

// FormatRoster writes two or more names so that ParseRoster reads the same
// number of distinct people back, whatever the names hold.
func FormatRoster(names []string) string {
	listed := make([]string, len(names))
	taken := map[string]bool{}
	for i, name := range names {
		name = CleanName(strings.Map(func(r rune) rune {
			if separatesNames(r) || strings.ContainsRune("<>`\"\uFFFD", r) {
				return ' '
			}
			return r
		}, name))
		listed[i] = FitName(name)
		for n := 2; listed[i] == "" || taken[FoldName(listed[i])]; n++ {
			listed[i] = CleanName(truncate(name, MaxNameLength-3) + " " + strconv.Itoa(n))
		}
		taken[FoldName(listed[i])] = true
		listed[i] = protect(listed[i])
	}
	return strconv.Itoa(len(names)) + " " + strings.Join(listed, ", ")
}

// FormatScoresheet writes a game in the form that ParseScoresheet reads.
func FormatScoresheet(names []string, points Points) string {
	return strings.Replace(FormatRoster(names), " ", "\n", 1) + "\n" + string(points) + "\n"
}

func truncate(s string, characters int) string {
	runes := []rune(s)
	return string(runes[:min(len(runes), characters)])
}
