# fault: win: the winning message comes after the return, so it ends without a word

def setup():
    print("Think of a number from 1-100")

def respond(guess):
    print("My guess is", guess)
    response = input("too big (b), too small (s) or correct (c)? ")
    if response not in ("b", "s", "c"):
        print("b, s or c!")
        response = respond(guess)
    return response

def main():
    setup()
    least, most = 1, 100
    for turn in range(7):
        guess = (least + most) // 2
        response = respond(guess)
        if response == "c":
            return
            print("I win!")
        if response == "b":
            most = guess - 1
        else:
            least = guess + 1
        if most < least:
            break
    print("You win!")

main()
