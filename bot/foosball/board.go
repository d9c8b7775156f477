package foosball

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/storage"
)

// The room for names, in characters. With every one of them escaped, the
// fullest board still fits in one message.
const (
	longList  = 700
	shortList = 150
)

// board keeps its lines in the same order from point to point, and the scoring
// buttons in a row of their own, so that a thumb finds them without looking.
func (t *turn) board() command.Reply {
	log, table, outlook := t.log, t.log.Table(), t.desk.Outlook()
	text := make(command.Text, 0, 12)
	text.Add(command.Heading("Foosball · %s", command.Count(log.PointCount(), "point")))
	whitePercent := int(math.Round(100 * outlook.WhiteChance))
	for side, percent := range [...]int{whitePercent, 100 - whitePercent} {
		text = append(text, t.sideLines(dynasty.Side(side), percent, outlook.Known)...)
	}
	if line := table.Line(); len(line) > 0 {
		text.Add(command.Bold("Line: "), command.Plain("%s", t.list(line, longList)))
	}
	if !table.Playable() {
		text.Addf("Waiting for players: tap Join.")
	} else if moved := t.lastMove(); moved != "" {
		text.Add(command.Bold("Last move: "), command.Plain("%s", moved))
	}
	text = append(text, t.runLines(outlook)...)
	if latest := log.Latest(); latest.Kind == dynasty.Undo {
		text.Add(command.Bold("↩ %s.", t.deed(latest)))
	} else {
		text.Add(command.Note("%s.%s", t.deed(latest), t.guestNote()))
	}
	return command.Reply{Text: text, Rows: []command.Row{
		command.Buttons(whiteButton.on(log), blackButton.on(log)),
		command.Buttons(undoButton.on(log), joinButton.on(log), leaveButton.on(log)),
		command.Buttons(endButton.on(log)),
	}}
}

func (t *turn) sideLines(side dynasty.Side, percent int, forecast bool) command.Text {
	title := command.Line{command.Bold("%s %s", circle(side), side)}
	if forecast {
		title = append(title, command.Plain(" · %d%% to score", percent))
	}
	switch team := t.log.Table().Team(side); {
	case team.Offense == dynasty.Nobody:
		return command.Text{title, {command.Plain("Free")}}
	case team.Defense == dynasty.Nobody:
		return command.Text{title, {command.Plain("Singles: %s", t.name(team.Offense))}}
	default:
		return command.Text{title, {command.Plain("Offense: %s", t.name(team.Offense))}, {command.Plain("Defense: %s", t.name(team.Defense))}}
	}
}

// lastMove tells the table who has to move: "Ravi in at Black offense, Scott out".
func (t *turn) lastMove() string {
	latest := t.log.Latest()
	if latest.Kind < dynasty.Score || latest.Kind > dynasty.Swap {
		return ""
	}
	before, now := t.log.SeatsBefore(), t.log.Table().Teams()
	var moves []string
	for i, team := range now {
		side := dynasty.Side(i)
		lost := latest.Kind == dynasty.Score && t.log.LastPoint().Run.Side != side
		for position, p := range seatsOf(team) {
			switch {
			case p == dynasty.Nobody:
			case !before[side].Has(p):
				moves = append(moves, t.name(p)+" in at "+seatName(side, team, position))
			case lost && position == 0 && team.Defense != dynasty.Nobody:
				moves = append(moves, t.name(p)+" back in at "+seatName(side, team, position))
			}
		}
	}
	for _, p := range slices.Concat(seatsOf(before[dynasty.White]), seatsOf(before[dynasty.Black])) {
		switch {
		case p == dynasty.Nobody || now[dynasty.White].Has(p) || now[dynasty.Black].Has(p):
		case latest.Kind == dynasty.Leave && p != latest.Players[0]:
			moves = append(moves, t.name(p)+" waits in line")
		default:
			moves = append(moves, t.name(p)+" out")
		}
	}
	return strings.Join(moves, ", ")
}

func seatsOf(team dynasty.Team) []dynasty.Player { return []dynasty.Player{team.Offense, team.Defense} }

func seatName(side dynasty.Side, team dynasty.Team, position int) string {
	if team.Defense == dynasty.Nobody {
		return side.String()
	}
	return side.String() + [...]string{" offense", " defense"}[position]
}

// runLines show the run in progress, and the record that it competes for.
func (t *turn) runLines(outlook storage.Outlook) command.Text {
	table := t.log.Table()
	run, record, label, scope := table.Run(), t.log.Records().Dynasties, "Record to beat: ", "session"
	if !table.Doubles() {
		record, label, scope = t.log.Records().Singles, "Singles record: ", "singles"
		outlook.ServerRecord = 0 // it is a dynasty's
	}
	var text command.Text
	if run.Length > 0 {
		text.Add(command.Bold("Run: "), command.Plain("%d by %s", run.Length, t.duo(run.Pair)))
	}
	switch leads := run.Length == record.Length && len(record.Pairs) == 1; {
	case leads && outlook.ServerRecord > 0 && run.Length > outlook.ServerRecord:
		text.Add(command.Bold("🏆 New server record: %d!", run.Length), command.Plain(" It was %d.", outlook.ServerRecord))
	case leads && run.Length > 1:
		text.Add(command.Bold("🔥 New %s record: %d!", scope, run.Length), command.Plain("%s", serverRecord(" The server's is %d.", outlook)))
	case record.Length > 0:
		text.Add(command.Bold("%s", label), command.Plain("%d by %s%s", record.Length, t.holders(record), serverRecord(" · server %d", outlook)))
	default:
		text.Add(command.Bold("%s", label), command.Plain("none yet%s", serverRecord(" · server %d", outlook)))
	}
	return text
}

func serverRecord(format string, outlook storage.Outlook) string {
	if outlook.ServerRecord == 0 {
		return ""
	}
	return fmt.Sprintf(format, outlook.ServerRecord)
}

func (o *office) holders(record dynasty.Longest) string {
	if ties := len(record.Pairs) - 1; ties > 0 {
		return fmt.Sprintf("%s (%s)", o.duo(record.Pairs[0]), command.Count(ties, "tie"))
	}
	return o.duo(record.Pairs[0])
}
