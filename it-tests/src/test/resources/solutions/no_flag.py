# Easy, by turning the board. Its mistake: a merged tile is not marked, so it merges again.
import sys


def push_left(row):
    pile = []
    for tile in filter(None, row):
        if pile and pile[-1] == tile:
            pile[-1] *= 2
        else:
            pile.append(tile)
    return pile + [0] * (len(row) - len(pile))


def best(board, moves):
    if moves == 0:
        return max(map(max, board))
    found = 0
    for _ in range(4):
        found = max(found, best([push_left(row) for row in board], moves - 1))
        board = list(zip(*board[::-1]))
    return found


size, *rows = sys.stdin.read().splitlines()
print(best([list(map(int, row.split())) for row in rows], 5))
