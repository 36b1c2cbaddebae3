import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.StringTokenizer;
import java.util.TreeSet;

/**
 * The width divides the area A + 2B, so try every divisor. Each of the width - 1 inner lines takes
 * a long brick. An odd width takes a short brick in every row, and an even width from 4 takes two
 * in all. Nothing else can stop a wall. Time: O(sqrt(A + B)).
 */
public final class LegoWall {
  private LegoWall() {}

  private static SortedSet<Long> divisorsOf(long number) {
    SortedSet<Long> divisors = new TreeSet<>();
    for (long small = 1; small * small <= number; small++) {
      if (number % small == 0) {
        divisors.add(small);
        divisors.add(number / small);
      }
    }
    return divisors;
  }

  /** The wall's area must equal that of the bricks. */
  private static boolean canBuild(long width, long height, long shortBricks, long longBricks) {
    if (longBricks < width - 1) {
      return false;
    }
    if (width % 2 == 1) {
      return shortBricks >= height;
    }
    return width == 2 || shortBricks >= 2;
  }

  private static void printWalls(List<Long> widths, long area) {
    try (PrintWriter output = new PrintWriter(System.out)) {
      output.println(widths.size());
      for (long width : widths) {
        output.print(width);
        output.print(' ');
        output.println(area / width);
      }
    }
  }

  /** Reads the numbers of bricks and prints the sizes of all possible walls. */
  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer numbers = new StringTokenizer(input.readLine());
    long shortBricks = Long.parseLong(numbers.nextToken());
    long longBricks = Long.parseLong(numbers.nextToken());

    long area = shortBricks + 2 * longBricks; // too large for an int
    List<Long> widths = new ArrayList<>();
    for (long width : divisorsOf(area)) {
      if (canBuild(width, area / width, shortBricks, longBricks)) {
        widths.add(width);
      }
    }
    printWalls(widths, area);
  }
}
