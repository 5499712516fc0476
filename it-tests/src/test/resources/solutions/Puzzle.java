package study.week3;

import java.util.Scanner;

/** Easy. Its mistake: rows and columns are always paired from the left and the top. */
public class Puzzle {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            board[i / n][i % n] = in.nextInt();
        }
        System.out.println(best(board, 5));
    }

    static int best(int[][] board, int moves) {
        int best = 0;
        for (int way = 0; way < 4 && moves > 0; way++) {
            best = Math.max(best, best(push(board, way < 2, way % 2 == 0), moves - 1));
        }
        for (int[] row : board) {
            for (int tile : row) {
                best = Math.max(best, tile);
            }
        }
        return best;
    }

    static int[][] push(int[][] board, boolean vertical, boolean toEnd) {
        int n = board.length;
        int[][] next = new int[n][n];
        for (int line = 0; line < n; line++) {
            int[] pile = new int[n];
            int count = 0;
            boolean fresh = false;
            for (int i = 0; i < n; i++) {
                int tile = vertical ? board[i][line] : board[line][i];
                if (fresh && pile[count - 1] == tile) {
                    pile[count - 1] *= 2;
                    fresh = false;
                } else if (tile != 0) {
                    pile[count++] = tile;
                    fresh = true;
                }
            }
            for (int i = 0; i < count; i++) {
                int place = toEnd ? n - count + i : i;
                next[vertical ? place : line][vertical ? line : place] = pile[i];
            }
        }
        return next;
    }
}
