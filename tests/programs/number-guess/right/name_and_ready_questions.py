import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES
player = "friend"


def guess(target, guesses):
    while True:
        reply = input(f"What do you reckon, {player}? ").strip()
        if reply.isdecimal() and 1 <= int(reply) <= UPPER_BOUND and int(reply) not in guesses:
            guesses.append(int(reply))
            return guesses[-1] == target
        print(f"INVALID! Sorry {player}, I can't take {reply!r}.")


def play(target):
    said = []
    for n in range(1, MAX_GUESSES + 1):
        print(f"Round {n} of {MAX_GUESSES} ({MAX_GUESSES - n + 1} left including this one)")
        if guess(target, said):
            print(f"You WIN! Well done {player}.\nThe secret number was {target}.\nIt took you {n} guesses.")
            return
        print("Guess is too " + ("HIGH!" if said[-1] > target else "LOW!"))
    print(f"You LOSE! Hard luck {player}.\n\nThe secret number was {target}.")


if __name__ == '__main__':
    player = input("Hi! What's your name? ").strip().title() or player
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    input("Press Enter when you are ready...")
    play(random.randint(1, UPPER_BOUND))
