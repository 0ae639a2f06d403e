def setup():
    print("Imagine a number from 1 to 100.")

def get_hint(guess):
    hints = {"h": -1, "l": 1, "c": 0}
    while True:
        key = input(f"Is it {guess}? h: too high, l: too low, c: correct > ")
        if key in hints:
            return hints[key]
        print("Unknown answer")

def main():
    setup()
    low, high = 1, 100
    made = 0
    while low < high and made < 7:
        guess = (low + high) // 2
        hint = get_hint(guess)
        if hint == 0:
            print("Found it, I win!")
            return
        elif hint < 0:
            high = guess - 1
        else:
            low = guess + 1
        made += 1
    print("You win!")

main()
