def tell_rules():
    print("You think of a number (1 to 100), I guess it.")
    print("Keys: h = my guess is too high, l = my guess is too low, c = correct")

def halfway(a, b):
    return a + b // 2

def get_key(guess):
    print("Computer guesses:", guess)
    key = input("h, l or c? ")
    while not (key == "h" or key == "l" or key == "c"):
        print("Bad key.")
        key = input("h, l or c? ")
    return key

def main():
    tell_rules()
    bounds = [1, 100]  # what is still possible
    for n in range(7):
        guess = halfway(bounds[0], bounds[1])
        key = get_key(guess)
        if key == "c":
            print("Computer wins!")
            quit()
        if key == "h":
            bounds[1] = guess - 1
        else:
            bounds[0] = guess + 1
        if bounds[0] > bounds[1]:
            break
    print("Player wins!")

main()
