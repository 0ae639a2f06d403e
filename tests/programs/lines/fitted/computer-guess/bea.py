def explain():
    print("You think of a number from 1 to 100 and I guess it.")

def halfway(first, last):
    return (first + last) // 2

def main():
    explain()
    first = 1
    last = 100
    asked = 0
    while asked < 7 and first <= last:
        number = halfway(first, last)
        reply = input(f"Is it {number}? Type c (correct), h (too high) or l (too low): ")
        asked += 1
        if reply not in ("c", "h", "l"):
            print("That is not one of the choices.")
            continue
        if reply == "c":
            print("Great, I win!")
            return
        if reply == "h":
            last = number - 1
        else:
            first = number + 1
    print("You beat me. You win!")

main()
