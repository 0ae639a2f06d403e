def listen(number):
    heard = input(f"Could it be {number}? (c)orrect, too (h)igh, too (l)ow: ")
    while heard not in ("c", "h", "l"):
        heard = input("Please type c, h or l: ")
    return heard

def announce(text):
    print("=== " + text + " ===")

def main():
    announce("Think of a number from 1 to 100")
    left, right, total = 1, 100, 0
    while total < 7 and left <= right:
        number = (left + right) // 2
        heard = listen(number)
        total += 1
        if heard == "c":
            break
        if heard == "h":
            right = number - 1
        else:
            left = number + 1
    if total == 7 or left > right:
        announce("You win")
    else:
        announce("I got it, I win")

main()
