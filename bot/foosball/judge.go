package foosball

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"breakroom/bot/command"
	"breakroom/engine/dynasty"
	"breakroom/engine/league"
)

// judge answers /foosball score. It stores nothing.
func (v *visit) judge(ctx context.Context) (command.Reply, error) {
	players, hasPlayers := v.req.Options["players"]
	points, hasPoints := v.req.Options["points"]
	file, hasFile := v.req.Files["file"]
	switch {
	case hasFile && (hasPlayers || hasPoints):
		return command.Reply{}, command.Refuse("Give either a file, or players and points, but not both.")
	case hasFile:
		return v.judgeFile(ctx, file)
	case !hasPlayers || !hasPoints:
		return command.Reply{}, command.Refuse("Give both players and points, or else a file. For example: /foosball score players:Balaji David Alex Scott Andrew points:WWBWB")
	}
	sheet, err := dynasty.NewScoresheet(players, points)
	if err != nil {
		return command.Reply{}, v.nameRepeated(ctx, err)
	}
	return v.verdict(ctx, sheet)
}

func (v *visit) judgeFile(ctx context.Context, file command.Attachment) (command.Reply, error) {
	content, done, err := v.req.BeginWorkOnText(ctx, file)
	if err != nil {
		return command.Reply{}, err
	}
	defer done()
	var text strings.Builder
	if _, err := io.Copy(&text, content); err != nil {
		return command.Reply{}, err
	}
	sheet, err := dynasty.ParseScoresheet(text.String())
	if err != nil {
		return command.Reply{}, v.nameRepeated(ctx, err)
	}
	return v.verdict(ctx, sheet)
}

func (v *visit) verdict(ctx context.Context, sheet dynasty.Scoresheet) (command.Reply, error) {
	names := make([]string, len(sheet.Roster))
	for i, entry := range sheet.Roster {
		if names[i] = entry.Name; entry.User != 0 {
			member, err := v.member(ctx, entry.User)
			if err != nil {
				return command.Reply{}, err
			}
			names[i] = member.Name
		}
	}
	names = markNamesakes(sheet.Roster, names)
	var reply command.Reply
	longest := dynasty.Judge(len(names), sheet.Points)
	addLongest(&reply, longest, func(p dynasty.Player) string { return names[p-1] }, min(maxListFile, v.req.UploadLimit))
	reply.Text.Add(command.Note("%s, %s.", command.Count(len(names), "player"), command.Count(len(sheet.Points), "point")))
	return reply, nil
}

// markNamesakes tells a member from a guest of that name, and from another member by their place in the roster.
func markNamesakes(roster []dynasty.Entry, names []string) []string {
	members := map[string]int{}
	for i, entry := range roster {
		if entry.User != 0 {
			members[dynasty.FoldName(names[i])]++
		}
	}
	marked := slices.Clone(names)
	for i, entry := range roster {
		switch count := members[dynasty.FoldName(names[i])]; {
		case entry.User == 0 && count > 0:
			marked[i] += league.GuestMark
		case count > 1:
			marked[i] += " (" + humanize.Ordinal(i+1) + ")"
		}
	}
	return marked
}

const (
	maxListedPairs = 12
	maxListFile    = 10 << 20
)

// addLongest lists every longest run, one pair a line. A long list comes whole in a file of at most limit bytes.
func addLongest(reply *command.Reply, longest dynasty.Longest, name func(dynasty.Player) string, limit int) {
	if longest.Length == 0 {
		return
	}
	kind, file := "dynasty", "dynasties.txt"
	if longest.Pairs[0].Singles() {
		kind, file = "singles run", "singles.txt"
	}
	title := command.Line{command.Bold("Longest %s: %s", kind, command.Count(longest.Length, "point"))}
	if len(longest.Pairs) > 1 {
		title = append(title, command.Plain(", %s times", command.Number(len(longest.Pairs))))
	}
	reply.Text.Add(title...)
	between := pairSeparator(longest.Pairs, name)
	for _, pair := range longest.Pairs[:min(len(longest.Pairs), maxListedPairs)] {
		reply.Text.Addf("%s", pairLine(pair, between, func(p dynasty.Player) string { return command.Isolate(name(p)) }))
	}
	if len(longest.Pairs) <= maxListedPairs {
		return
	}

	var list []byte
	for _, pair := range longest.Pairs {
		if list = append(append(list, pairLine(pair, between, name)...), '\n'); len(list) > limit {
			reply.Text.Addf("The whole list is over the limit of %s for a file. On the command line, breakroom foosball score prints it.", humanize.IBytes(uint64(limit)))
			return
		}
	}
	reply.Text.Addf("…and %s more. All are in %s.", command.Number(len(longest.Pairs)-maxListedPairs), file)
	reply.Files = append(reply.Files, command.File{Name: file, Content: list})
}

// pairSeparator is the judge's space, unless that would not tell the names of some pair apart.
func pairSeparator(pairs []dynasty.Pair, name func(dynasty.Player) string) string {
	spaced := func(p dynasty.Player) bool { return strings.Contains(name(p), " ") }
	if slices.ContainsFunc(pairs, func(pair dynasty.Pair) bool { return slices.ContainsFunc(pair.Players(), spaced) }) {
		return " & "
	}
	return " "
}

func pairLine(pair dynasty.Pair, between string, name func(dynasty.Player) string) string {
	if pair.Singles() {
		return name(pair[0])
	}
	return name(pair[0]) + between + name(pair[1])
}
