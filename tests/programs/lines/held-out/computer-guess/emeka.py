from random import randint

def show_rules():
    print("Think of a number from 1 to 100. I have 7 chances to get it.")

def make_guess(low, high):
    return randint(low, high)

def ask_player(guess):
    # loops until the reply makes sense
    while True:
        reply = input("Is it %d? y = yes, h = too high, l = too low: " % guess)
        reply = reply.lower().strip()
        if reply in {"y", "h", "l"}:
            break
        print("Wrong key.")
    return reply

def main():
    show_rules()
    low = 1
    high = 100
    chances = 7
    winner = "player"
    while chances > 0 and winner == "player" and high >= low:
        guess = make_guess(low, high)
        reply = ask_player(guess)
        chances -= 1
        if reply == "y":
            winner = "computer"
        elif reply == "h":
            high = guess - 1
        else:
            low = guess + 1
    if winner == "computer":
        print("I guessed it, I win!")
    else:
        print("You win this time.")

if __name__ == '__main__':
    main()
