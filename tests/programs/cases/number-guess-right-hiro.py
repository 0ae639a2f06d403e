import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def sign_in():
    while True:
        who = input("Player name: ")
        if input(f"Is '{who}' spelt right? (y/n) ").lower().startswith("y"):
            return who

def guess(target, guesses):
    while True:
        try:
            k = int(input())
            if 1 <= k <= UPPER_BOUND and k not in guesses:
                guesses.append(k)
                return k == target
        except ValueError:
            pass
        print("INVALID! Don't worry, you lose nothing.")

def play(target):
    ks = []
    done = False
    while not done and len(ks) < MAX_GUESSES:
        print("[", MAX_GUESSES - len(ks), "remaining ]")
        done = guess(target, ks)
        if not done:
            print({True: "HIGH!", False: "LOW!"}[ks[-1] > target], "You can still win." if len(ks) < MAX_GUESSES else "")
    if done:
        print("WIN! secret =", target, "guesses =", len(ks))
    else:
        print("LOSE! secret =", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Welcome,", sign_in())
    print("Try to guess the secret number from 1 to 1024.")
    while input("Type START to begin: ").strip().upper() != "START":
        pass
    play(random.randint(1, UPPER_BOUND))
