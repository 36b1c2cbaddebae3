// Package limit is linked into every program. The collector holds only its own memory to
// GOMEMLIMIT, so the size of the global variables is taken off that.
package limit

import (
	"encoding/binary"
	"os"
	"runtime/debug"
)

// Adds up the writable segments of this program's file; see elf(5).
func sizeOfGlobals() (size int64) {
	const tableAt, countAt, entrySize = 32, 56, 56
	const flagsAt, memorySizeAt, loaded, writable = 4, 40, 1, 2
	file, err := os.Open(os.Args[0])
	if err != nil {
		return 0
	}
	defer file.Close()
	start := make([]byte, 4096)
	if _, err := file.ReadAt(start, 0); err != nil {
		return 0
	}
	order := binary.LittleEndian
	table := start[order.Uint64(start[tableAt:]):]
	for i := 0; i < int(order.Uint16(start[countAt:])); i++ {
		entry := table[i*entrySize:]
		if order.Uint32(entry) == loaded && order.Uint32(entry[flagsAt:])&writable != 0 {
			size += int64(order.Uint64(entry[memorySizeAt:]))
		}
	}
	return size
}

func init() {
	// Arrays larger than the limit must be mostly untouched, and say nothing of what is left.
	if left := debug.SetMemoryLimit(-1) - sizeOfGlobals(); left > 0 {
		debug.SetMemoryLimit(left)
	}
}
