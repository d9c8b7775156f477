package foosball

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"breakroom/bot/command"
	"breakroom/engine/league/archive"
	"breakroom/storage"
)

// maxPlainFile is the size from which an export's files are packed.
const maxPlainFile = 4 << 20

func (v *visit) export(ctx context.Context) (command.Reply, error) {
	done, err := v.req.BeginWork(ctx, command.TransferLane)
	if err != nil {
		return command.Reply{}, err
	}
	defer done()
	snapshot, err := v.server.Snapshot(v.now)
	if err != nil {
		return command.Reply{}, err
	}
	e := exporter{snapshot, "breakroom-" + v.local(v.now).Format(time.DateOnly), min(maxPlainFile, v.req.UploadLimit)}
	whole, err := e.json(ctx)
	if errors.Is(err, errTooLong) {
		return command.Reply{}, command.Refuse("This server's data is over the limit of %s for an export. The host's backups hold all of it.", humanize.IBytes(archive.MaxSize))
	} else if err != nil {
		return command.Reply{}, err
	}
	sheets, err := e.csv(ctx)
	if err != nil {
		return command.Reply{}, err
	}

	reply := command.Reply{Files: []command.File{whole}}
	reply.Text.Addf("This server's data: %s and %s.", command.Count(snapshot.SessionCount(), "session"), command.Count(len(snapshot.Head.Players), "name"))
	reply.Text.Addf("The JSON has everything, and /foosball-admin import takes it. The CSV has a row for each point.")
	if len(sheets) == 1 && len(whole.Content)+len(sheets[0].Content) <= v.req.UploadLimit {
		reply.Files = append(reply.Files, sheets...)
		return reply, nil
	}
	for i, sheet := range sheets {
		part := privately("The points, part %d of %d.", i+1, len(sheets))
		part.Files = []command.File{sheet}
		reply.Then = append(reply.Then, part)
	}
	return reply, nil
}

type exporter struct {
	snapshot   *storage.Snapshot
	stem       string
	plainLimit int
}

func (e exporter) json(ctx context.Context) (command.File, error) {
	var file bytes.Buffer
	err := archive.Write(&boundedWriter{ctx, &file, e.plainLimit}, e.snapshot.Head, e.snapshot.Sessions())
	if !errors.Is(err, errTooLong) {
		return command.File{Name: e.stem + ".json", Content: file.Bytes()}, err
	}
	file.Reset()
	packer := gzip.NewWriter(&file)
	err = errors.Join(archive.Write(&boundedWriter{ctx, packer, archive.MaxSize}, e.snapshot.Head, e.snapshot.Sessions()), packer.Close())
	return command.File{Name: e.stem + ".json.gz", Content: file.Bytes()}, err
}

// csv packs a long list of points as zip files, which a double click opens everywhere.
func (e exporter) csv(ctx context.Context) (files []command.File, err error) {
	var plain bytes.Buffer
	if err := archive.WriteCSV(&boundedWriter{ctx, &plain, e.plainLimit}, e.snapshot.Head, e.snapshot.Sessions()); !errors.Is(err, errTooLong) {
		return []command.File{{Name: e.stem + "-points.csv", Content: plain.Bytes()}}, err
	}
	for i, part := range e.snapshot.Parts() {
		var file bytes.Buffer
		name, packer := fmt.Sprintf("%s-points-%d", e.stem, i+1), zip.NewWriter(&file)
		sheet, err := packer.CreateHeader(&zip.FileHeader{Name: name + ".csv", Method: zip.Deflate, Modified: e.snapshot.Head.ExportedAt})
		if err != nil {
			return nil, err
		}
		if err := errors.Join(archive.WriteCSV(&boundedWriter{ctx, sheet, math.MaxInt}, e.snapshot.Head, part), packer.Close()); err != nil {
			return nil, err
		}
		files = append(files, command.File{Name: name + ".zip", Content: file.Bytes()})
	}
	return files, nil
}

var errTooLong = errors.New("the file is over its limit")

// A boundedWriter fails once its room is used up or its context has ended.
type boundedWriter struct {
	ctx  context.Context
	to   io.Writer
	room int
}

func (w *boundedWriter) Write(p []byte) (int, error) {
	if w.room -= len(p); w.room < 0 {
		return 0, errTooLong
	} else if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}
