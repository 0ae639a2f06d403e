import os
import random
import time

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def drumroll():
    for dots in (".", "..", "..."):
        print("\rChecking" + dots, end="", flush=True)
        time.sleep(0.4)
    print()

def guess(target, guesses):
    while True:
        try:
            mine = int(input("Final answer: "))
        except ValueError:
            print("INVALID! The judges want a whole number.")
        else:
            if mine in guesses or max(1, min(mine, UPPER_BOUND)) != mine:
                print("INVALID! The judges cannot accept it.")
            else:
                guesses.append(mine)
                drumroll()
                return mine == target

def play(target):
    answers = []
    for chance in range(MAX_GUESSES, 0, -1):
        print("Chances:", chance)
        correct = guess(target, answers)
        print("\033[2J\033[H", end="")
        if correct:
            print(f"You WIN! The secret number was {target} and it took you {len(answers)} guesses.")
            print(f"Prize money: ${chance * 250}")
            return
        print("Guess is too HIGH!" if answers[-1] > target else "Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    os.system("cls" if os.name == "nt" else "clear")
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
