import random

def mark(secret, guess):
    pool = list(secret)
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

class Game:
    def __init__(self, words):
        self.words = words
        self.secret = random.choice(words)
        self.guesses = []

    def over(self):
        return self.secret in self.guesses or len(self.guesses) >= 6

    def turn(self):
        print("Guesses left:", 6 - len(self.guesses))
        word = input().strip().upper()
        if len(word) != 5:
            print("INVALID: five letters, please")
        elif word not in self.words:
            print("INVALID: unknown word")
        else:
            self.guesses.append(word)
            print("Marks:", mark(self.secret, word))

if __name__ == "__main__":
    with open("words.txt", encoding="utf-8") as f:
        game = Game(tuple(f.read().split()))
    while not game.over():
        game.turn()
    if game.guesses[-1] == game.secret:
        print("*** WON ***")
        print("Number of guesses:", len(game.guesses))
    else:
        print("*** LOST ***")
        print("The word:", game.secret)
    with open("played.txt", "a", encoding="utf-8") as f:
        f.write(game.secret + "\n")
