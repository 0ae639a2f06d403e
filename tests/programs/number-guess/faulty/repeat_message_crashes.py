# fault: no-duplicate-counting: the complaint about a repeat adds an int to a string and crashes
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    done = False
    while done == False:
        try:
            num1 = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! You need to enter a number.")
            continue
        if num1 > UPPER_BOUND or num1 < 1:
            print("INVALID! You need to be in the range.")
        elif num1 in guesses:
            print("INVALID! You have already guessed " + num1 + ".")
        else:
            done = True
    guesses.append(num1)
    return num1 == target

def play(target):
    list1 = []
    counter = 0
    while counter < MAX_GUESSES:
        print("Guesses left: " + str(MAX_GUESSES - counter))
        counter += 1
        if guess(target, list1):
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(counter) + " guesses.")
            quit()
        if target > list1[-1]:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    num2 = random.randint(1, UPPER_BOUND)
    play(num2)
