import os
import random

def mark(secret, guess):
    pool = [s if s != g else None for s, g in zip(secret, guess)]
    marks = ""
    for place, letter in enumerate(guess):
        if letter == secret[place]:
            marks += "G"
        elif letter in pool:
            pool[pool.index(letter)] = None
            marks += "Y"
        else:
            marks += "-"
    return marks

def main():
    with open("words.txt") as file:
        words = [line.rstrip("\n") for line in file]
    secret = random.choice(words[1:] or words)
    board = []
    while len(board) < 6 and secret not in board:
        entry = input("Next word: ")
        if entry not in words:
            print("INVALID entry, it is not in the list")
            continue
        board.append(entry)
        os.system("cls" if os.name == "nt" else "clear")
        for word in board:
            print(word, " Marks:", mark(secret, word))
    with open("played.txt", "a") as file:
        file.write(f"{secret},{len(board)}\n")
    print(f"WON in {len(board)}" if secret in board else f"LOST: {secret}")

if __name__ == "__main__":
    main()
