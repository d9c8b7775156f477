package archive

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// WriteCSV writes a row for each standing point, with times on the server's clocks.
func WriteCSV(to io.Writer, head Head, sessions Sessions) error {
	// Without a byte order mark, Excel reads UTF-8 as the local code page.
	if _, err := io.WriteString(to, "\ufeff"); err != nil {
		return err
	}
	w := csv.NewWriter(to)
	w.UseCRLF = true
	names := cellNames(head.Players)
	// The writer keeps its first error, which is asked for after each session.
	_ = w.Write([]string{"session", "point", "time", "scored", "white_offense", "white_defense", "black_offense", "black_defense", "run", "logged_by"})
	for session, err := range sessions {
		if err != nil {
			return err
		}
		replayed, err := dynasty.Replay(session.Events)
		if err != nil {
			return err
		}
		// The letter keeps a spreadsheet from rounding the ID to 15 digits.
		id, number := "s"+strconv.FormatUint(uint64(session.ID), 10), 0
		replayed.EachPoint(func(p *dynasty.Point) {
			number++
			white, black := p.Teams[dynasty.White], p.Teams[dynasty.Black]
			_ = w.Write([]string{
				id, strconv.Itoa(number), p.At.In(head.Settings.Zone.Location).Format(time.DateTime), p.Scorer().String(),
				names[white.Offense], names[white.Defense], names[black.Offense], names[black.Defense],
				strconv.Itoa(p.Run.Length), names[p.By],
			})
		})
		if err := w.Error(); err != nil {
			return err
		}
	}
	w.Flush()
	return w.Error()
}

func cellNames(players []Player) map[dynasty.Player]string {
	people := map[dynasty.Player]league.Person{}
	for _, player := range players {
		people[player.Number] = player.Person
	}
	directory := league.NewDirectory()
	directory.Put(people)
	names := map[dynasty.Player]string{}
	for p := range people {
		names[p] = asText(directory.Name(p))
	}
	return names
}

// asText keeps a spreadsheet from taking a name for a formula, a number or a
// date. Where lists are split on semicolons, a cell could also begin after one.
func asText(name string) string {
	if first, _ := utf8.DecodeRuneInString(name); !unicode.IsLetter(first) {
		name = "'" + name
	}
	return strings.ReplaceAll(name, ";", ";'")
}
