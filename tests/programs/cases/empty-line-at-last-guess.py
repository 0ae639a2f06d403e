def explain():
    print("You think of a number from 1 to 100, I do the guessing.")

def ask(text, options):
    reply = input(text).strip().lower()
    while reply not in options:
        print("Sorry, that is not an option.")
        reply = input(text).strip().lower()
    return reply

def main():
    explain()
    start, end = 1, 100
    for count in range(1, 8):
        if start > end:
            print("No number fits your answers.")
            break
        middle = (start + end) // 2
        if count < 7:
            reply = ask(f"Is your number {middle}? (y/n) ", ["y", "n"])
        else:
            reply = ask(f"Last try. Is your number {middle}? (y/n) ", "yn")
        if reply != "n":
            print("I win! I found your number.")
            return
        if count < 7:
            if ask("Was I too high or too low? (h/l) ", ["h", "l"]) == "h":
                end = middle - 1
            else:
                start = middle + 1
    print("You win!")

if __name__ == "__main__":
    main()
