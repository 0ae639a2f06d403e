from random import choice, randint

OPENERS = ["Could it be {}?", "I'm going to say {}.", "My circuits tell me {}!",
           "Hmm... what about {}?", "I'm thinking {}."]
GROANS = ["Drat.", "Oh, bother.", "Really? Okay.", "Back to the drawing board."]
CHEERS = ["Ha! I win!", "Too easy. I win!", "I win, robots rule!"]


def say(lines, number=None):
    # pick a random line so the game doesn't get boring
    print(choice(lines).format(number))


def listen():
    while True:
        word = input("Should I go 'up' or 'down'? ('yep' if that's it) ").strip().lower()
        if word in ("up", "down", "yep"):
            return word
        say(["Come again?", "That's not a word I know.", "Pardon?"])


def main():
    print("Think of a number from 1 to 100, human.")
    low, high = 1, 100
    for _ in range(7):
        # with two middle numbers, either one is as good
        number = (low + high + randint(0, 1)) // 2
        say(OPENERS, number)
        word = listen()
        if word == "yep":
            say(CHEERS)
            return
        say(GROANS)
        if word == "up":
            low = number + 1
        else:
            high = number - 1
        if low > high:
            break
    print("I'm stumped. You win!")


main()
