# fault: lose: after the seventh miss it falls through to the computer's victory message and never says that the player wins
def options(guess):
    print("My guess:", guess)
    print("a) too high  b) too low  c) correct")
def letter():
    x = input("> ")
    while x not in ["a", "b", "c"]:
        x = input("a, b or c > ")
    return x
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    tries = 0
    x = ""
    while x != "c" and tries < 7:
        if low > high:
            print("That is impossible, you win")
            return
        guess = (low + high) // 2
        options(guess)
        x = letter()
        tries += 1
        if x == "a":
            high = guess - 1
        if x == "b":
            low = guess + 1
    print("I win! I needed", tries, "tries")
main()
