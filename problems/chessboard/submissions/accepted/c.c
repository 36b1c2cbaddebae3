// The colour of the corner fixes all the others, so there are only two proper boards. Count the
// cells that differ from each of them, and print those of the nearer one. Time and memory: O(NM).
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_SIDE = 100,
    LINE_SIZE = MAX_SIDE + 3,  // with room for "\r\n" and the closing '\0'
};

typedef struct {
    int height;
    int width;
    char colours[MAX_SIDE][LINE_SIZE];
} Board;

static bool read_board(Board* board) {
    char sizes[LINE_SIZE];
    if (fgets(sizes, LINE_SIZE, stdin) == NULL) return false;
    char* after_height = NULL;
    board->height = (int)strtol(sizes, &after_height, 10);
    board->width = (int)strtol(after_height, NULL, 10);
    for (int row = 0; row < board->height; ++row) {
        if (fgets(board->colours[row], LINE_SIZE, stdin) == NULL) return false;
    }
    return true;
}

// Whether the cell differs from the proper board whose first cell has the colour `corner`.
static bool is_wrong(const Board* board, int row, int column, char corner) {
    const bool must_match_corner = (row + column) % 2 == 0;
    return (board->colours[row][column] == corner) != must_match_corner;
}

static int count_wrong(const Board* board, char corner) {
    int count = 0;
    for (int row = 0; row < board->height; ++row) {
        for (int column = 0; column < board->width; ++column) {
            if (is_wrong(board, row, column, corner)) ++count;
        }
    }
    return count;
}

static void print_wrong(const Board* board, char corner) {
    printf("%d\n", count_wrong(board, corner));
    for (int row = 0; row < board->height; ++row) {
        for (int column = 0; column < board->width; ++column) {
            if (is_wrong(board, row, column, corner)) printf("%d %d\n", row + 1, column + 1);
        }
    }
}

int main(void) {
    Board board;
    if (!read_board(&board)) return 1;
    print_wrong(&board, count_wrong(&board, 'W') <= count_wrong(&board, 'B') ? 'W' : 'B');
    return 0;
}
