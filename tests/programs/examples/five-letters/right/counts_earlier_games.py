import random
import sys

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

def earlier_games():
    try:
        with open("played.txt") as f:
            return len(f.readlines())
    except FileNotFoundError:
        return 0

def finish(secret, text):
    with open("played.txt", "a") as f:
        f.write(secret + "\n")
    print(text)
    input("Press Enter to quit")
    sys.exit()

def main():
    print("Game number", earlier_games() + 1)
    lines = open("words.txt").readlines()
    secret = random.choice(lines).strip()
    n = 0
    while True:
        guess = input("Word? ")
        if guess not in [line.strip() for line in lines]:
            print("INVALID")
            continue
        n += 1
        print("Marks:", mark(secret, guess))
        if guess == secret:
            finish(secret, "You have WON! Guesses: %d" % n)
        if n == 6:
            finish(secret, "You have LOST! Secret: %s" % secret)

if __name__ == "__main__":
    main()
