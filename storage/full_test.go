//go:build linux

package storage

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"breakroom/engine/league"
)

// TestAFullDisk has the system refuse writes past a file's first pages. That
// limit binds a whole process, so the test runs itself in one of its own.
func TestAFullDisk(t *testing.T) {
	const inChild = "BREAKROOM_TEST_FULL_DISK"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAFullDisk$")
		child.Env = append(os.Environ(), inChild+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	o, backups := newOffice(t), t.TempDir()
	past := o.play("Al Bo Cy Gone", "BB")
	o.must(o.server().Forget(o.cause(), 4))
	o.start(1, "Al Bo Cy Di#7")
	o.do(1, score("W"))
	export, boards, empty := o.export(), o.boards(), o.next().export()

	var room syscall.Rlimit
	o.must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &room))
	o.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(2 * os.Getpagesize()), Max: room.Max}))
	tap := o.cause()
	o.must(o.server().AtDesk(1, tap, func(desk *Desk) error {
		o.refuses(desk.Append(tap, score("B")), ErrNotSaved)
		o.same(string(desk.Live().Points()), "W")
		return nil
	}))
	_, enrolling := o.server().Enrol(league.Identity{Name: "Ed"})
	_, importing := o.next().tryImport(t.Context(), export)
	for _, err := range []error{
		enrolling, importing, o.send(1, o.cause(), end), o.correct(past, 1, "W"),
		o.server().Delete(o.cause(), past), o.server().Forget(o.cause(), 1), o.store.Probe(),
	} {
		o.refuses(err, ErrNotSaved)
	}
	o.refuses(o.store.BackUpDaily(backups, 7, monday), syscall.EFBIG)
	o.refuses(o.store.Scrub(monday.AddDate(0, 0, 1)), syscall.EFBIG)
	o.same(fmt.Sprint(filepath.Glob(filepath.Join(backups, "*"))), "[] <nil>")
	o.same(o.live(1)+o.export()+o.boards()+o.next().export(), "W"+export+boards+empty)

	o.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &room))
	o.must(o.store.Probe())
	o.must(o.send(1, tap, score("B")))
	o.enrol("Ed")
	o.restart()
	o.same(o.live(1), "WB")
}
