package dynasty

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// joined shows a roster, as in "Al|@7|Mary Ann".
func joined(roster []Entry) string {
	names := make([]string, len(roster))
	for i, entry := range roster {
		if names[i] = entry.Name; entry.User != 0 {
			names[i] = fmt.Sprint("@", entry.User)
		}
	}
	return strings.Join(names, "|")
}

func crowd(n int) string {
	var names strings.Builder
	for i := range n {
		fmt.Fprint(&names, " p", i)
	}
	return names.String()
}

// wordedForUsers reports whether an error may be shown as it is.
func wordedForUsers(err error) bool {
	_, isMistake := errors.AsType[Mistake](err)
	_, isRepeat := errors.AsType[RepeatedEntry](err)
	return isMistake || isRepeat
}

func checkMistakes[T any](t *testing.T, parse func(string) (T, error), causes map[string]string) {
	t.Helper()
	for typed, cause := range causes {
		if got, err := parse(typed); !wordedForUsers(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.80q gives %v, %v; want a mistake that says %q", typed, got, err, cause)
		}
	}
}

var rostersAsTyped = map[string]string{
	"Al Bo Cy":                        "Al|Bo|Cy",
	"\ufeff Al\u00a0Bo\t\u3000Cy\r\n": "Al|Bo|Cy",
	"Al Bo Cy,":                       "Al|Bo|Cy",
	"3 Al Bo Cy":                      "Al|Bo|Cy",
	"3: Al, Bo, Cy":                   "Al|Bo|Cy",
	"03\nAl Bo Cy":                    "Al|Bo|Cy",
	"3, Al Bo Cy":                     "Al|Bo|Cy",
	"`Al Bo Cy`":                      "Al|Bo|Cy",
	"Mary  Ann,Bo,, Cy,":              "Mary Ann|Bo|Cy",
	"Mary Ann; Bo；Cy，Di、Ed":           "Mary Ann|Bo|Cy|Di|Ed",
	"Mary Ann\r\n\r\nBo\r\n":          "Mary Ann|Bo",
	"<@1><@!2> Al Bo<@3>":             "@1|@2|Al|Bo|@3",
	"4 <@1> <@2> Mary Ann, Bo":        "@1|@2|Mary Ann|Bo",
	"2 7 11":                          "7|11",
	"2 :D Al":                         ":D|Al",
	"2Pac @everyone **x** 李":          "2Pac|@everyone|**x**|李",
	"A\x1bl B\u202eo":                 "Al|Bo",
	strings.Repeat("é", 64):           strings.Repeat("é", 64),
	crowd(MaxPlayers):                 strings.ReplaceAll(crowd(MaxPlayers)[1:], " ", "|"),
}

func TestListsGiveThePeopleMeant(t *testing.T) {
	for want, lists := range map[string][]string{
		"Al|Bo|Cy|Di": {
			"Al Bo Cy and Di", "Al, Bo, Cy and Di", "Al, Bo, Cy, and Di", "4 Al, Bo, Cy, AND Di.", "4 Al Bo Cy & Di",
			"1. Al 2. Bo 3. Cy 4. Di", "1) Al\n2) Bo\n3) Cy\n4) Di", "1.Al 2.Bo 3.Cy 4.Di", "- Al\n- Bo\n- Cy\n- Di", "• Al • Bo • Cy • Di",
			`"Al Bo Cy Di"`, "“Al, Bo, Cy, Di”", `["Al", "Bo", "Cy", "Di"]`, "['Al','Bo','Cy','Di']", "(Al Bo Cy Di)", `"Al" "Bo" "Cy" "Di".`,
			"Al, Bo, Cy, Di.", "Al / Bo / Cy / Di", "Al/Bo/Cy/Di", "Al & Bo & Cy & Di", "Al - Bo - Cy - Di",
		},
		"@1|@2|@3|@4":          {"<@1> <@2> <@3> and <@4>", "<@1>, <@2>, <@3> & <@4>.", "1. <@1> 2. <@2> 3. <@3> 4. <@4>", "<@1>/<@2>/<@3>/<@4>"},
		"Mary Ann|Bo|Cy":       {`"Mary Ann" Bo Cy`, "“Mary Ann” Bo and Cy", "1. Mary Ann 2. Bo 3. Cy", "Mary Ann, Bo & Cy"},
		"Al (guest)|Sam (3)|X": {"Al (guest) Sam (3) X", "Al (guest), Sam (3), X"},
		"Al|and|vs|1.|Di.":     {"5 Al and vs 1. Di.", `Al "and" "vs" "1." "Di."`},
		"O'Neil|AC/DC|Bo Jr.":  {"O'Neil, AC/DC, Bo Jr."},
	} {
		for _, typed := range lists {
			if roster, err := ParseRoster(typed); err != nil || joined(roster) != want {
				t.Errorf("%q gives %s, %v; want %s", typed, joined(roster), err, want)
			}
		}
	}
	checkMistakes(t, ParseRoster, map[string]string{
		"Al Bo vs Cy Di": "names teams", "Al & Bo VS. Cy & Di": "names teams", "<@1> <@2>\nversus\n<@3> <@4>": "names teams",
		"Al & Bo, Cy & Di": "not by team", "Al & Bo Cy & Di": "who is who", "Al Bo / Cy Di": "who is who", `"Mary Ann Bo`: "no partner",
	})
}

func TestRostersAsTyped(t *testing.T) {
	for typed, want := range rostersAsTyped {
		if roster, err := ParseRoster(typed); err != nil || joined(roster) != want {
			t.Errorf("%q gives %s, %v; want %s", typed, joined(roster), err, want)
		}
	}
	checkMistakes(t, ParseRoster, map[string]string{
		" , ":                        "no names",
		"4":                          "no names",
		"4 Al Bo Cy":                 "count 4, but I count 3",
		"2 Mary Ann Bo":              "put commas",
		"Al Bo AL":                   `"AL" is in the roster twice`,
		"Zoë Zoe\u0308":              "twice",
		"<@7> Al <@!7>":              `"<@7>" is in the roster twice`,
		"Al <@&7>":                   "role",
		"Al Zo\xeb":                  "UTF-8",
		strings.Repeat("é", 65):      "65 characters; the limit is 64",
		crowd(MaxPlayers + 1):        "more than 50",
		crowd(MaxPlayers) + " <@1>":  "more than 50",
		strings.Repeat("<@1>", 1000): "more than 50",
	})
}

func TestOnePlayerAsTyped(t *testing.T) {
	for typed, want := range map[string]Entry{" Mary  Ann ": {Name: "Mary Ann"}, " <@!7> ": {User: 7}, "7": {Name: "7"}, `"Mary Ann"`: {Name: "Mary Ann"}, "and": {Name: "and"}} {
		if got, err := ParseEntry(typed); err != nil || got != want {
			t.Errorf("%q gives %v, %v; want %v", typed, got, err, want)
		}
	}
	checkMistakes(t, ParseEntry, map[string]string{"": "one player", "Al, Bo": "one player", "<@7> Al": "one player", "<#7>": "channel"})
}

var pointsAsTyped = []string{
	"WWB", "wwb", "W W\u00a0B", "w,w, b", "W-W—B", "W/W/B", `"WWB"`, "“W” ‘W’ 'B'", "`WWB`", "```\nWW\r\nB\n```",
	"white White BLACK", "whitewhiteblack", "⚪⚪⚫", "⚪\ufe0f w ⚫\ufe0f", "\ufeffW;W;B",
	"[W, W, B]", "W.W.B", "W|W|B", "White. White. Black.", "Ｗｗ Ｂｌａｃｋ", ":white_circle::white_circle: :black_circle:",
}

func TestPointsAsTyped(t *testing.T) {
	for _, typed := range pointsAsTyped {
		if got, err := ParsePoints(typed); err != nil || got != "WWB" {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	checkMistakes(t, ParsePoints, map[string]string{
		"": "no points", "- -": "no points", "WWXB": `"X" at position 3`, "⚪⚪🔴": `"🔴" at position 3`,
		"White wins": `"i" at position 8 of the score, in "wins", is`, "W X": `"X" at position 3 of the score is`,
		strings.Repeat("W", 99) + "X" + strings.Repeat("B", 99): `in "…WWWWWWWWWWWWXBBBBBBBBBBB…"`,
		"blue": `"l" at position 2 of the score, in "blue", is`, "W3": `"3" at position 2`, "W\x1b": `"\x1b" at position 2`,
	})
}

var sheetsAsTyped = []string{
	sampleInput,
	"\ufeff" + strings.ReplaceAll(sampleInput, "\n", "\r\n"),
	strings.ReplaceAll(sampleInput, "\n", "\r"),
	strings.ReplaceAll(sampleInput, "\n", " \n\n\t"),
	strings.ReplaceAll(sampleInput, "\n", " "),
	strings.ReplaceAll(sampleInput, " ", "\n"),
	strings.ReplaceAll(sampleInput, " ", "\u00a0"),
	"Sample Input 1\n" + sampleInput,
	"2026 league\nweek 9\n\n" + sampleInput,
	"```text\n" + sampleInput + "```\n",
	"```" + strings.TrimSpace(sampleInput) + "```",
	"```6 " + sampleRoster + " " + samplePoints + "```",
	"Lunch\n6 " + sampleRoster + "\n" + samplePoints,
	sampleRoster + "\nWWB WBB\nwbw",
	"6\nBalaji David Alex\nScott Andrew Ravi\n" + samplePoints,
	"6;;;;;\nBalaji;David;Alex;Scott;Andrew;Ravi\n;;;;;\nWWBWBBWBW;;;;;\n",
	"\"6\"\n\"Balaji\",\"David\",\"Alex\",\"Scott\",\"Andrew\",\"Ravi\"\n\"WWBWBBWBW\"\n",
}

func TestScoresheetsAsTyped(t *testing.T) {
	for _, typed := range sheetsAsTyped {
		sheet, err := ParseScoresheet(typed)
		if err != nil || joined(sheet.Roster) != strings.ReplaceAll(sampleRoster, " ", "|") || sheet.Points != samplePoints {
			t.Errorf("%q gives %v, %v", typed, sheet, err)
		}
	}
	for typed, want := range map[string]string{
		"3\nAl\nWhite\nBlack\nW\nB":               "Al|White|Black WB",
		"2\nMary Ann\nBo\nW":                      "Mary Ann|Bo W",
		"2\nAl AL\nW":                             "Al|AL W",
		"2\nAl Bo\n" + strings.Repeat("W\n", 300): "Al|Bo " + strings.Repeat("W", 300),
	} {
		if sheet, err := ParseScoresheet(typed); err != nil || joined(sheet.Roster)+" "+string(sheet.Points) != want {
			t.Errorf("%q gives %v, %v; want %s", typed, sheet, err, want)
		}
	}
	checkMistakes(t, ParseScoresheet, map[string]string{
		"\n\n":                            "empty",
		"\x89PNG\r\n\x1a\n\x00\x00\rIHDR": "not UTF-8 text",
		"WWB":                             "only one line",
		"Al Bo Cy Di WW B":                "only one line",
		"6\n" + sampleRoster:              "points are missing",
		"7\n" + sampleRoster + "\nWW":     "count 7, but I count 6",
		"5\n" + sampleRoster + "\nWW":     "count 5, but I count 6",
		"6\n" + sampleRoster + "\nWWX\nB": `"X" at position 3`,
		"Lunch\n" + sampleRoster + "\nWW": "number of players",
		"3\nAl Bo Al\nWW":                 `"Al" is in the roster twice`,
		"1\nAl\nWW":                       "at least 2",
		sampleInput + sampleInput:         `"6" at position 11`,
	})
}

func TestScoresheetTypedApart(t *testing.T) {
	if sheet, err := NewScoresheet("Mary Ann, <@7>", "w b"); err != nil || joined(sheet.Roster) != "Mary Ann|@7" || sheet.Points != "WB" {
		t.Errorf("got %v, %v", sheet, err)
	}
	checkMistakes(t, func(players string) (Scoresheet, error) { return NewScoresheet(players, "X") },
		map[string]string{"Al": "at least 2", "Al al": "twice", "Al Bo": "not a point"})
}

// checkRoundTrip writes names both ways, and expects as many people back.
func checkRoundTrip(names []string) error {
	roster, err := ParseRoster(FormatRoster(names))
	if err != nil || len(roster) != len(names) {
		return fmt.Errorf("%q gives %s: %w", FormatRoster(names), joined(roster), err)
	}
	for i, name := range names {
		ordinary := name != "" && name == FitName(name) && !strings.ContainsAny(name, "<>`\"\uFFFD,;，；、")
		if ordinary && roster[i].Name != name && !slices.ContainsFunc(roster[:i], func(e Entry) bool { return FoldName(e.Name) == FoldName(name) }) {
			return fmt.Errorf("%q gives %s", FormatRoster(names), joined(roster))
		}
	}
	sheet, err := ParseScoresheet(FormatScoresheet(names, "WB"))
	if err != nil || joined(sheet.Roster) != joined(roster) || sheet.Points != "WB" {
		return fmt.Errorf("%q gives %v: %w", FormatScoresheet(names, "WB"), sheet, err)
	}
	return nil
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	plain := []string{"Mary Ann", ":D", "7", "Black", "_x_ *y*", "مريم", "O'Neil",
		"and", "vs", "Tom & Jerry", "1. Al", "2.Bo", "Al 2)Bo", "-", "'a", "b'", "“q”", "[x]", "(guest)", "Al (guest)", "Di."}
	if roster, err := ParseRoster(FormatRoster(plain)); err != nil || joined(roster) != strings.Join(plain, "|") {
		t.Errorf("got %s, %v", joined(roster), err)
	}
	awkward := rapid.SampledFrom(append(plain, "", ":", "2", "al", "AL", "a,b", "<@7>", "<@&7>", "```", `"`, "\n", "\xff", strings.Repeat("w", 70)))
	rapid.Check(t, func(t *rapid.T) {
		if err := checkRoundTrip(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 2, MaxPlayers).Draw(t, "names")); err != nil {
			t.Fatal(err)
		}
	})
}
