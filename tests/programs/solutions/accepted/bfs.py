"""BFS a level at a time, on a set of the open cells."""


def search(rows: list[str]) -> int:
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
    level = [place for place, x in cells.items() if x == "S"]
    steps = 0
    while level:
        steps += 1
        following = []
        for r, c in level:
            for place in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if place in cells:
                    if cells.pop(place) == "E":
                        return steps
                    following.append(place)
        level = following
    return -1


for _ in range(int(input())):
    height = int(input().split()[0])
    print(search([input().strip() for _ in range(height)]))
