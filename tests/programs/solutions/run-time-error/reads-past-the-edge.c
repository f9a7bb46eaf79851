/* Looks at a cell before it checks that the cell is in the maze, and so reads g[-1]. */
#include <stdio.h>

char g[101][101];
int height, width, best[101][101], answer;

void spread(int y, int x, int steps) {
    if (g[y][x] == '#' || y < 0 || y >= height || x < 0 || x >= width) return;
    if (best[y][x] <= steps) return;
    best[y][x] = steps;
    if (g[y][x] == 'E') answer = steps;
    spread(y - 1, x, steps + 1), spread(y + 1, x, steps + 1);
    spread(y, x - 1, steps + 1), spread(y, x + 1, steps + 1);
}

int main(void) {
    int cases = 0;
    for (scanf("%d", &cases); cases-- && scanf("%d %d", &height, &width) == 2;) {
        int start = 0;
        for (int y = 0; y < height && scanf("%s", g[y]) == 1; y++)
            for (int x = 0; x < width; x++) {
                best[y][x] = 1 << 30;
                if (g[y][x] == 'S') start = y * width + x;
            }
        answer = -1;
        spread(start / width, start % width, 0);
        printf("%d\n", answer);
    }
    return 0;
}
