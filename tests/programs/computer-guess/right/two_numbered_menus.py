def two_choices(first, second):
    while True:
        print("1 -", first)
        print("2 -", second)
        c = input("> ")
        if c == "1" or c == "2":
            return int(c)
        print("Invalid")

def line():
    print("-" * 20)

def main():
    print("Think of a number (1 to 100)")
    low, high = 1, 100
    for turn in range(1, 8):
        line()
        guess = (low + high) // 2
        print(guess, "is guess number", turn)
        if two_choices("Wrong", "Right") == 2:
            print("The computer has won")
            return
        print("What was wrong with", guess, "?")
        if two_choices("It was too small", "It was too large") == 1:
            low = guess + 1
        else:
            high = guess - 1
        if low > high and turn < 7:
            print("Your answers do not add up, no number fits.")
            return
    print("The computer has lost, you have won")
main()
