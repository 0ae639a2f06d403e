# fault: guess-result: the right guess is never appended to the list
from random import randint
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            num = int(input("Number? "))
        except ValueError:
            print("INVALID! Not a number.")
            continue
        if num < 1 or num > UPPER_BOUND or num in guesses:
            print("INVALID! Choose another.")
        elif num == target:
            return True
        else:
            guesses.append(num)
            return False

def play(target):
    wrong = []
    while len(wrong) < MAX_GUESSES:
        print(MAX_GUESSES - len(wrong), "guesses left")
        if guess(target, wrong):
            print("You WIN! The secret number was", target, "and it took you", len(wrong) + 1, "guesses.")
            break
        print("Guess is too LOW!" if wrong[-1] < target else "Guess is too HIGH!")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(randint(1, UPPER_BOUND))
