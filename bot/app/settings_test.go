package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"breakroom/bot/app"
)

func load(t *testing.T, environment map[string]string, saved string) (app.Settings, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	return app.LoadSettings(func(name string) string { return environment[name] }, path)
}

func TestTheExampleListsEverySettingWithItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	defaults, err := app.LoadSettings(func(name string) string {
		if !strings.Contains(string(example), "\n"+name+"=") {
			t.Errorf(".env.example lacks %s", name)
		}
		return ""
	}, filepath.Join(t.TempDir(), "missing"))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := load(t, nil, string(example)); err != nil || got != defaults {
		t.Errorf("the example gives %+v, %v; the defaults are %+v", got, err, defaults)
	}
}

func TestTheEnvironmentWinsOverTheFile(t *testing.T) {
	got, err := load(t, map[string]string{"DATABASE_PATH": "here.db"}, "DATABASE_PATH=there.db\nDISCORD_GUILD_ID=42\n")
	if err != nil || got.DatabasePath != "here.db" || got.BackupDir != "here.db.backups" || got.Server != 42 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheFileIsReadAsEditorsSaveIt(t *testing.T) {
	for name, saved := range map[string]string{
		"with a BOM and CRLF": "\ufeffDISCORD_TOKEN=abc\r\n\r\nBACKUP_DAYS=3\r\n",
		"quoted and spaced":   "export DISCORD_TOKEN = \"abc\" # mine\nBACKUP_DAYS= 3",
		"in lower case":       "discord_token=abc\nbackup_days=3\n",
		"as UTF-16":           "\xff\xfe" + strings.Join(strings.Split("DISCORD_TOKEN=abc\nBACKUP_DAYS=3\n", ""), "\x00") + "\x00",
	} {
		if got, err := load(t, nil, saved); err != nil || got.Token != "abc" || got.BackupDays != 3 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAMistakeIsNamedWithoutRepeatingTheToken(t *testing.T) {
	const secret = "s3cret.t0ken-value"
	for saved, want := range map[string]string{
		`DISCORD_TOKEN="` + secret:                "quotes closed",
		"My bot!\nDISCORD_TOKEN=" + secret:        "NAME=value",
		"DISCORD_GUILD_ID=" + secret:              "DISCORD_GUILD_ID",
		"BACKUP_DAYS=-1\nDISCORD_TOKEN=" + secret: "BACKUP_DAYS",
	} {
		if _, err := load(t, nil, saved); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%q gave %v, want %q and no token", saved, err, want)
		}
	}
}
