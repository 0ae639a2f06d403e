from random import randint, choice

def pick(low, high, left):
    # with the guesses after this one I can cover this many numbers
    cover = 2 ** (left - 1) - 1
    return randint(max(low, high - cover), min(high, low + cover))

def say(guess):
    print(choice(["Could it be {}?", "{} maybe?", "I bet 5 dollars its {}.", "My gut says {}, 100%."]).format(guess))

def main():
    print("Think of a number 1 to 100. H = too high, L = too low, C = correct")
    low = 1
    high = 100
    left = 7
    while left:
        guess = pick(low, high, left)
        say(guess)
        r = input("H/L/C: ").lower()
        while r != "h" and r != "l" and r != "c":
            r = input("H/L/C: ").lower()
        if r == "c":
            print(choice(["I win!", "Nailed it!", "Another win for the machines."]))
            return
        if r == "h":
            high = guess - 1
        else:
            low = guess + 1
        left -= 1
        if low > high:
            break
    print(choice(["You win!", "You beat me!"]))
main()
