import random

def mark(secret, guess):
    result = ["-"] * 5
    left = list(secret)
    for i in range(5):
        if guess[i] == secret[i]:
            result[i] = "G"
            left.remove(guess[i])
    for i in range(5):
        if result[i] == "-" and guess[i] in left:
            result[i] = "Y"
    return "".join(result)

def main():
    with open("words.txt") as f:
        words = f.read().split()
    secret = random.choice(words)
    tries = 0
    won = False
    while tries < 6 and not won:
        guess = input("Guess: ")
        if guess not in words:
            print("INVALID word")
            continue
        tries += 1
        print("Marks:", mark(secret, guess))
        won = guess == secret
    if won:
        print("You WON after", tries, "guesses")
    else:
        print("You LOST, it was", secret)
    with open("played.txt", "a") as f:
        f.write(secret + "\n")

if __name__ == "__main__":
    main()
