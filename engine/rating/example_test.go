package rating_test

import (
	"fmt"

	"breakroom/engine/rating"
)

func ExampleUpdate() {
	ann, bo, cy, di := rating.New(), rating.New(), rating.New(), rating.New()
	rating.Update([]*rating.Rating{&ann, &bo}, []*rating.Rating{&cy, &di})
	fmt.Println(ann.Shown(), cy.Shown())
	// Output: 1005 995
}

func ExampleChance() {
	regular := rating.Rating{Mu: 25, Sigma: 4}
	for _, mu := range []float64{31.25, 37.5, 50, 75} {
		better := rating.Rating{Mu: mu, Sigma: 4}
		chance := rating.Chance([]*rating.Rating{&better, &better}, []*rating.Rating{&regular, &regular})
		fmt.Printf("%d against %d: %.0f%%\n", better.Shown(), regular.Shown(), 100*chance)
	}
	// Output:
	// 1050 against 1000: 56%
	// 1100 against 1000: 62%
	// 1200 against 1000: 73%
	// 1400 against 1000: 87%
}
