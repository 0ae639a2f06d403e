# fault: hints: the hint compares the numbers as text, so 99 is too HIGH for 384
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        a = input("Guess: ").strip()
        if a.isdecimal() and int(a) not in guesses and 1 <= int(a) <= UPPER_BOUND:
            guesses.append(int(a))
            return int(a) == target
        print("INVALID! no good")

def play(target):
    lst = []
    shown = str(target)
    for i in range(MAX_GUESSES):
        print("left:", MAX_GUESSES - i)
        if guess(target, lst):
            print("You WIN! The secret number was " + shown + " and it took you", i + 1, "guesses.")
            return
        latest = str(lst[i])
        print(latest + (" is too HIGH!" if latest > shown else " is too LOW!"))
    print("You LOSE! The secret number was " + shown)

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
