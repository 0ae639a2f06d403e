def opening():
    print("Let's play. Think of any number from 1 to 100.")

def feedback(guess):
    print("Is the number", guess, "?")
    letter = input("(c)orrect, too (h)igh or too (l)ow: ").lower()
    if letter == "c" or letter == "h" or letter == "l":
        return letter
    else:
        print("That's not an option.")
        feedback(guess)

def main():
    opening()
    lo = 1
    hi = 100
    used = 0
    playing = True
    while playing:
        guess = (lo + hi) // 2
        letter = feedback(guess)
        used += 1
        if letter == "c":
            print("I got it! I win.")
            playing = False
        else:
            if letter == "h":
                hi = guess - 1
            else:
                lo = guess + 1
            # out of turns or out of numbers
            if used == 7 or lo > hi:
                print("You win, congratulations.")
                playing = False

main()
