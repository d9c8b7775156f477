package command

import (
	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Number writes n with thousands separators.
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count writes "1 point" or "1,200 points".
func Count(n int, singular string) string {
	return Number(n) + " " + english.PluralWord(n, singular, "")
}
