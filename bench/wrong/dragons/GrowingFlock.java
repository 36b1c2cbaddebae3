// Forgets that wounded three-headed dragons can raise the number of two-headed ones above 100.
import java.util.Scanner;

public class GrowingFlock {
    static byte[][][] memo = new byte[2][101][101];

    static boolean wins(int a, int b, int c) {
        a %= 2;
        if (memo[a][b][c] != 0) return memo[a][b][c] == 1;
        boolean won = a > 0 && !wins(0, b, c);
        if (b > 0) won |= !wins(a + 1, b - 1, c) | !wins(a, b - 1, c);
        if (c > 0) won |= !wins(a, b + 1, c - 1) | !wins(a + 1, b, c - 1) | !wins(a, b, c - 1);
        memo[a][b][c] = (byte) (won ? 1 : 2);
        return won;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String moves = "";
        if (n > 0 && !wins(1, n - 1, m)) moves += "2 1\n";
        if (n > 0 && !wins(0, n - 1, m)) moves += "2 2\n";
        if (m > 0 && !wins(0, n + 1, m - 1)) moves += "3 1\n";
        if (m > 0 && !wins(1, n, m - 1)) moves += "3 2\n";
        if (m > 0 && !wins(0, n, m - 1)) moves += "3 3\n";
        System.out.print(moves.isEmpty() ? "2\n" : "1\n" + moves.length() / 4 + "\n" + moves);
    }
}
