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

def load():
    with open("./words.txt") as f:
        return [w.lower() for w in f.read().split("\n") if w != ""]

def play():
    words = load()
    secret = random.choice(words).upper()
    result = "You LOST. I was thinking of " + secret
    for attempt in range(1, 7):
        guess = input("Your try: ")
        while guess.lower() not in words:
            print("That is INVALID.")
            guess = input("Your try: ")
        marks = mark(secret, guess.upper())
        print("Marks:  " + marks)
        if marks == "GGGGG":
            result = "You WON and needed " + str(attempt)
            break
    print(result)
    with open("played.txt", "a+") as f:
        f.write(secret + " " + result + "\n")

def main():
    while True:
        option = input("1) Play  2) Quit\n")
        if option == "1":
            play()
        elif option == "2":
            break

if __name__ == "__main__":
    main()
