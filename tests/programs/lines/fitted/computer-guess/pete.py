def intro():
    print("Pick a number 1-100 and I'll find it.")

def get_answer(n):
    while True:
        a = input(f"I guess {n}. Type h if too high, l if too low, c if correct: ")
        if a == "h" or "l" or "c":
            return a
        print("Only h, l or c please.")

def main():
    intro()
    lo = 1
    hi = 100
    tries = 0
    while tries < 7 and lo <= hi:
        n = (lo + hi) // 2
        a = get_answer(n)
        tries += 1
        if a == "c":
            print("Got it! I win.")
            return
        elif a == "h":
            hi = n - 1
        else:
            lo = n + 1
    print("I give up, you win.")

if __name__ == "__main__":
    main()
