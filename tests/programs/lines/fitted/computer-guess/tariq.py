def show_rules():
    print("Think of a number between 1 and 100. I get seven tries.")

def get_reply(guess):
    reply = input("My guess is %d. Too (h)igh, too (l)ow or (c)orrect? " % guess)
    while reply != "h" and reply != "l" and reply != "c":
        reply = input("Type h, l or c: ")
    return reply

def main():
    show_rules()
    low = 1
    high = 100
    tries = 0
    guess = (low + high) // 2
    while tries < 7 and low <= high:
        reply = get_reply(guess)
        if reply == "c":
            print("I found it, I win!")
            return
        elif reply == "h":
            high = guess - 1
        else:
            low = guess + 1
        tries += 1
    print("You win!")

main()
