from random import choice

def mark(secret, guess):
    out = ""
    for i in range(5):
        if guess[i] == secret[i]:
            out += "G"
        else:
            spare = len([j for j in range(5) if secret[j] == guess[i] and guess[j] != secret[j]])
            before = len([j for j in range(i) if guess[j] == guess[i] and guess[j] != secret[j]])
            out += "Y" if before < spare else "-"
    return out

words = []
for line in open("words.txt"):
    words.append(line.strip())
word = choice(words)
log = open("played.txt", "a")
for n in range(1, 7):
    g = input("Guess " + str(n) + " of 6: ").upper()
    while g not in words:
        g = input("INVALID, try again: ").upper()
    if g == word:
        print("WON in " + str(n))
        log.write(word + " won\n")
        break
    print("Marks: " + mark(word, g))
else:
    print("LOST! The word was " + word)
    log.write(word + " lost\n")
