# fault: functions: guess takes (guesses, target) instead of (target, guesses)
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(guesses, target):
    while True:
        reply = input("What is it? ").strip()
        if not reply.isdecimal():
            print("INVALID! Digits please.")
        elif int(reply) in guesses or int(reply) not in range(1, UPPER_BOUND + 1):
            print("INVALID! Another please.")
        else:
            guesses.append(int(reply))
            return int(reply) == target

def play(target):
    replies = []
    while len(replies) != MAX_GUESSES:
        print("You have", MAX_GUESSES - len(replies), "guesses left.")
        if guess(replies, target):
            print(f"You WIN! The secret number was {target} and it took you {len(replies)} guesses.")
            return
        print("Guess is too LOW!" if replies[-1] < target else "Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
