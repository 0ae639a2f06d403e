import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            intento = int(input("Guess the number: "))
        except ValueError:
            print("INVALID! Only integers.")
            continue
        if intento > UPPER_BOUND or intento <= 0:
            print("INVALID! Not in the range.")
            continue
        if intento in guesses:
            print("INVALID! You repeat it.")
        guesses.append(intento)
        return intento == target

def play(target):
    lista = []
    win = False
    while len(lista) < MAX_GUESSES and win == False:
        print("Left:", MAX_GUESSES - len(lista), "guesses")
        win = guess(target, lista)
        if win:
            print("You WIN! Was", target, "with", len(lista), "guesses")
        elif lista[-1] > target:
            print("Too HIGH!")
        else:
            print("Too LOW!")
    if not win:
        print("You LOSE! Was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
