import random


def ask(what):
    while True:
        entry = input(f"{what}? ").strip()
        if entry in ("1", "2", "3", "4"):
            return int(entry)
        print("INVALID")


def main():
    row, column = random.randint(1, 4), random.randint(1, 4)
    dug = []
    while len(dug) < 5:
        r = ask("Row")
        c = ask("Column")
        if (r, c) in dug:
            print("ALREADY")
            continue
        dug.append((r, c))
        if (r, c) == (row, column):
            print(f"FOUND in {len(dug)}")
            return
        print(f"Distance: {abs(r - row) + abs(c - column)}")
    print("GAME OVER")


main()
