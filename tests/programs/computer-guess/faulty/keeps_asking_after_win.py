# fault: win: it says that it won but does not leave the loop, so it asks again

def tell_rules():
    print("Think of a number from 1 to 100. I'll get it in 7.")


def get_letter(message, options):
    while True:
        letter = input(message).strip().lower()
        if letter in options:
            return letter
        print("Not an option.")


def main():
    tell_rules()
    low = 1
    high = 100
    misses = 0
    while misses < 7 and low <= high:
        guess = (low + high) // 2
        if get_letter(f"Is it {guess}? y/n ", ["y", "n"]) == "y":
            print("I win! Good game.")
        else:
            misses += 1
            if get_letter("Too high or too low? h/l ", ["h", "l"]) == "h":
                high = guess - 1
            else:
                low = guess + 1
    print("You win!")


main()
