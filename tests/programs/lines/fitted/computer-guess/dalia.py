def intro():
    print("Choose a secret number from 1 to 100.")
    print("Answer h if my guess is too high, l if it is too low, c if it is correct.")

def halfway(a, b):
    return (a + b) // 2

def main():
    intro()
    start = 1
    end = 100
    count = 0
    while count < 7 and start <= end:
        g = halfway(start, end)
        reply = input(f"Is it {g}? (h = too high, l = too low, c = correct) ")
        count += 1
        if reply not in ["h", "l", "c"]:
            print("That is not h, l or c.")
            continue
        if reply == "c":
            print("I found it, I win!")
            return
        if reply == "h":
            end = g - 1
        else:
            start = g + 1
    print("You beat me. You win!")

if __name__ == "__main__":
    main()
