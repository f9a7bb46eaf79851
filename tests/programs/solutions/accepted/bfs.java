// BFS that makes an object for each cell. Its class is Main, though its file is not.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            char[][] grid = new char[input.nextInt()][input.nextInt()];
            ArrayDeque<int[]> queue = new ArrayDeque<>();
            for (int row = 0; row < grid.length; row++) {
                String text = input.next();
                grid[row] = text.toCharArray();
                if (text.contains("S")) queue.add(new int[] {row, text.indexOf('S'), 0});
            }
            System.out.println(search(grid, queue));
        }
    }

    static int search(char[][] grid, ArrayDeque<int[]> queue) {
        for (int[] cell; (cell = queue.poll()) != null; ) {
            for (int[] move : MOVES) {
                int y = cell[0] + move[0], x = cell[1] + move[1];
                if (y < 0 || y >= grid.length || x < 0 || x >= grid[y].length) continue;
                if (grid[y][x] == 'E') return cell[2] + 1;
                if (grid[y][x] == '-') queue.add(new int[] {y, x, cell[2] + 1});
                grid[y][x] = '#';
            }
        }
        return -1;
    }
}
