def welcome():
    print("=== MIND READER ===")
    print("Pick a number between 1 and 100 and keep it in your head.")

def get_feedback(guess):
    while True:
        print("My guess is", guess)
        reply = input("Enter h if that is too high, l if too low, c if correct: ").lower()
        if reply in ("h", "l", "c"):
            return reply
        print("Invalid input.")

def main():
    welcome()
    bottom, top = 1, 100
    tries = 0
    while tries < 7 and bottom <= top:
        mid = (bottom + top) // 2
        tries += 1
        reply = get_feedback(mid)
        if reply == "c":
            print("Got it! I win.")
            return
        elif reply == "l":
            top = mid - 1
        else:
            bottom = mid + 1
    print("I could not get it. You win!")

main()
