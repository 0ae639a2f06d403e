import random
from collections import Counter

def mark(secret, guess):
    spare = Counter(s for s, g in zip(secret, guess) if s != g)
    marks = []
    for s, g in zip(secret, guess):
        if s == g:
            marks.append("G")
        elif spare[g] > 0:
            spare[g] -= 1
            marks.append("Y")
        else:
            marks.append("-")
    return "".join(marks)

def main():
    name = input("What's your name? ")
    print(f"Hi {name}! After each guess you see Marks: G, Y or -.")
    print("An unknown word is INVALID. After six misses you have LOST, otherwise you have WON.")
    words = [w.strip() for w in open("words.txt") if w.strip()]
    secret = random.choice(words)
    used = 0
    while True:
        guess = input(f"{name}, your word: ").strip().upper()
        if guess not in words:
            print("INVALID - not a word I know")
        else:
            used += 1
            print(f"Marks: {mark(secret, guess)}")
            if guess == secret:
                print(f"{name} WON with {used} guess(es)!")
                break
            if used == 6:
                print(f"{name} LOST.")
                break
    with open("played.txt", "a") as record:
        print(secret, name, used, file=record)

main()
