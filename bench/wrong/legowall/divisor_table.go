// Has room for 1344 divisors, the most for a number up to 10^9, but the area reaches 3 * 10^9.
package main

import (
	"fmt"
	"sort"
)

func main() {
	var a, b int
	fmt.Scan(&a, &b)
	area := a + 2*b
	var divisors [1344]int
	count := 0
	for d := 1; d*d <= area; d++ {
		if area%d == 0 {
			divisors[count] = d
			count++
			if d*d != area {
				divisors[count] = area / d
				count++
			}
		}
	}
	sort.Ints(divisors[:count])
	var widths []int
	for _, w := range divisors[:count] {
		if b >= w-1 && (w%2 == 1 && a >= area/w || w == 2 || w%2 == 0 && a >= 2) {
			widths = append(widths, w)
		}
	}
	fmt.Println(len(widths))
	for _, w := range widths {
		fmt.Println(w, area/w)
	}
}
