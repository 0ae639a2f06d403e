def wait_until_ready():
    print("Think of a number from 1 to 100. If I miss 7 times, you win.")
    while input("Are you ready? (yes/no) ").lower() != "yes":
        print("Take your time.")


def read(first, second):
    while True:
        print("Type", first, "or", second)
        typed = input().upper()
        if typed == first or typed == second:
            return typed


def main():
    wait_until_ready()
    low, high, count = 1, 100, 0
    while True:
        guess = int((low + high) / 2)
        count += 1
        print("Is your number " + str(guess) + "?")
        if read("Y", "N") == "Y":
            print("The computer guessed your number!")
            quit()
        print("H means my guess was too high. L means it was too low.")
        if read("H", "L") == "H":
            high = guess - 1
        else:
            low = guess + 1
        if count == 7 or low > high:
            print("The computer has lost. The human wins!")
            quit()


main()
