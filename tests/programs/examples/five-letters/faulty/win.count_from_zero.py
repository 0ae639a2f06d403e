import random
from pathlib import Path

HERE = Path(__file__).parent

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

def remember(secret):
    path = HERE / "played.txt"
    old = path.read_text() if path.exists() else ""
    path.write_text(old + secret + "\n")

def ask(words):
    word = input("Five letters, please (press Enter when done): ").upper()
    if word in words:
        return word
    print("INVALID: no such word.")
    return ask(words)

def main():
    words = sorted(set((HERE / "words.txt").read_text(encoding="utf-8").split()))
    secret = random.choice(words)
    for turn in range(6):
        guess = ask(words)
        if guess == secret:
            remember(secret)
            print(f"You WON on guess {turn} of 6.")
            return
        print(f"Marks: {mark(secret, guess)}   ({5 - turn} left)")
    remember(secret)
    print(f"You LOST.\nThe secret was {secret}.")

if __name__ == "__main__":
    main()
