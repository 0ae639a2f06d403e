# fault: binary-search-bound: the counter starts one too high, so it gives up after six guesses
def check(guess):
    a = input("> ")
    while a != "h" and a != "l" and a != "c":
        print("Thats not h l or c. My guess was", guess)
        a = input("> ")
    return a
def intro():
    print("Think of a number 1-100. h = too high, l = too low, c = correct")
def main():
    intro()
    low = 1
    high = 100
    count = 1
    guess = 50
    print("First I try 50")
    a = check(guess)
    while a != "c":
        count += 1
        if a == "h":
            high = guess - 1
        else:
            low = guess + 1
        if count >= 7 or low > high:
            print("You win")
            return
        guess = (low + high) // 2
        print("Next I try", guess)
        a = check(guess)
    print("I win")
main()
