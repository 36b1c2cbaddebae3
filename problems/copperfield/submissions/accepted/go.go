// Colour the board like a chessboard: an odd number of moves always changes the finger's colour.
// The cells at one distance from the centre form a ring of one colour, and the colours of the rings
// alternate. The outermost ring holds cell 1, so odd rounds can remove the rings one by one from
// the outside. Time and memory: O(N^2).
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

func abs(number int) int {
	if number < 0 {
		return -number
	}
	return number
}

// ringsOf lists the numbers of the cells by their distance in moves from the centre.
func ringsOf(side int) [][]int {
	centre := side / 2
	rings := make([][]int, 2*centre+1)
	for row := 0; row < side; row++ {
		for column := 0; column < side; column++ {
			distance := abs(row-centre) + abs(column-centre)
			rings[distance] = append(rings[distance], row*side+column+1)
		}
	}
	return rings
}

func printRound(output *bufio.Writer, moves int, removed []int) {
	fmt.Fprint(output, moves)
	for _, cell := range removed {
		fmt.Fprintf(output, " %d", cell)
	}
	fmt.Fprintln(output)
}

func main() {
	var side int
	if _, err := fmt.Scan(&side); err != nil {
		log.Fatal(err)
	}
	output := bufio.NewWriter(os.Stdout)
	defer output.Flush()

	rings := ringsOf(side)
	moves := 2*side + 1
	for distance := len(rings) - 1; distance > 0; distance-- {
		printRound(output, moves, rings[distance])
		moves += 2
	}
}
