package chart

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNameLabels(t *testing.T) {
	long := strings.Repeat("W", 20)
	for name, want := range map[string]struct{ names, labels, key []string }{
		"names that the font has": {
			names:  []string{"Mary  Ann", "Zoe\u0308", "Дмитрий", "$x^2$"},
			labels: []string{"Mary Ann", "Zoë", "Дмитрий", "$x^2$"},
		},
		"names that it lacks": {
			names:  []string{"Al", "王小明", "Sam 🔥", "שרה"},
			labels: []string{"Al", "#1", "#2 Sam", "#3"},
			key:    []string{"#1 is 王小明", "#2 is Sam 🔥", "#3 is \u2068שרה\u2069"},
		},
		"a long name": {names: []string{long}, labels: []string{"WWWWWWW…"}},
		"names that are alike once cut": {
			names:  []string{long + "a", long + "b"},
			labels: []string{"#1 WWWWW…", "#2 WWWWW…"},
			key:    []string{"#1 is " + long + "a", "#2 is " + long + "b"},
		},
		"a name that looks like a number": {
			names:  []string{"王", "#1"},
			labels: []string{"#1", "#2 #1"},
			key:    []string{"#1 is 王", "#2 is #1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			labels, key := nameLabels(want.names)
			if !slices.Equal(labels, want.labels) || !slices.Equal(key, want.key) {
				t.Errorf("got %q and %q, want %q and %q", labels, key, want.labels, want.key)
			}
		})
	}
}

func TestAnyNamesGetDifferentLabelsThatFit(t *testing.T) {
	name := rapid.OneOf(rapid.StringN(0, 64, -1), rapid.StringOfN(rapid.SampledFrom([]rune("W#1 \n王")), 0, 64, -1))
	rapid.Check(t, func(t *rapid.T) {
		labels, _ := nameLabels(rapid.SliceOfN(name, 1, 8).Draw(t, "names"))
		for i, label := range labels {
			if _, whole := drawablePart(label); !whole || label == "" || labelStyle().Width(label) > nameWidth || slices.Index(labels, label) != i {
				t.Fatalf("label %d of %q is undrawable, empty, too wide or a repeat", i, labels)
			}
		}
	})
}
