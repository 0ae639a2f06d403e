import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    good = 0
    while good == 0:
        inp = input("Enter your guess: ")
        try:
            inp = int(inp)
            if inp > 0 and inp < UPPER_BOUND + 1 and inp not in guesses:
                good = 1
        except ValueError:
            pass
        if good == 0:
            print("INVALID! Please try again")
    guesses.append(inp)
    return inp == target

def how(g, target):
    if g > target:
        return "too HIGH!"
    if g < target:
        return "too LOW!"
    return "just right"

def play(target):
    allg = []
    for i in range(0, MAX_GUESSES):
        print("Guesses left: " + str(MAX_GUESSES - i))
        done = guess(target, allg)
        if done:
            break
        print("Guess is " + how(allg[i], target))
    if done:
        print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(allg)) + " guesses.")
    else:
        print("You LOSE! The secret number was " + str(target) + ".")
    print("\nRecap of your game:")
    for g in allg:
        print("  ", g, "was", how(g, target))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND))
    x = random.randint(1, UPPER_BOUND)
    play(x)
