def halfway(left, right):
    total = left + right
    return total // 2

def opening():
    print("You think of a number from 1 to 100, I do the guessing.")

def main():
    opening()
    left = 1
    right = 100
    attempts = 0
    winner = "player"
    while attempts < 7 and left <= right:
        guess = halfway(left, right)
        answer = input(f"{guess}? (c)orrect, too (h)igh, too (l)ow: ").strip().lower()
        attempts += 1
        if answer not in ("c", "h", "l"):
            print("Please use c, h or l.")
            continue
        if answer == "c":
            winner = "computer"
            break
        if answer == "h":
            right = guess - 1
        else:
            left = guess + 1
    # announce the winner
    if winner == "computer":
        print("I got your number. I win!")
    else:
        print("I didn't get it. You win!")

main()
