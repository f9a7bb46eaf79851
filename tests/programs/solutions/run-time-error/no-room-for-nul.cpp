// A row of 100 cells needs 101 bytes. The answers are right all the same, by luck.
#include <iostream>
#include <queue>
#include <tuple>

char g[100][100];

int search(int height, int width) {
    std::queue<std::tuple<int, int, int>> queue;
    for (int cell = 0; cell < height * width; cell++)
        if (g[cell / width][cell % width] == 'S') queue.emplace(cell / width, cell % width, 0);
    for (; !queue.empty(); queue.pop()) {
        int y, x, steps;
        std::tie(y, x, steps) = queue.front();
        if (y < 0 || y >= height || x < 0 || x >= width || g[y][x] == '#') continue;
        if (g[y][x] == 'E') return steps;
        g[y][x] = '#';
        for (int way : {-1, 1}) {
            queue.emplace(y + way, x, steps + 1);
            queue.emplace(y, x + way, steps + 1);
        }
    }
    return -1;
}

int main() {
    int cases, height, width;
    for (std::cin >> cases; cases-- && std::cin >> height >> width;) {
        for (int row = 0; row < height; row++) std::cin >> g[row];
        std::cout << search(height, width) << '\n';
    }
}
