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

def one_game(words):
    secret = random.choice(words)
    count = 0
    while count < 6:
        guess = input("> ")
        if guess in words:
            count = count + 1
            print("Marks:", mark(secret, guess))
            if guess == secret:
                print("WON, guesses:", count)
                return secret
        else:
            print("INVALID")
    print("LOST, secret:", secret)
    return secret

words = open("words.txt").read().splitlines()
again = "y"
while again == "y":
    secret = one_game(words)
    f = open("played.txt", "a")
    f.write(secret + "\n")
    f.close()
    again = input("Another game? (y/n) ")
print("Bye")
