import sys
low = 1
high = 100
def finish(words):
    print(words)
    sys.exit()

def turn(words):
    global low, high
    if low > high:
        finish("No numbers are left so you win")
    guess = (low + high) // 2
    a = input(words + str(guess) + " ")
    while a not in ["h", "l", "c"]:
        a = input("h l or c only ")
    if a == "h":
        high = guess - 1
    if a == "l":
        low = guess + 1
    return a

def main():
    print("Think of a number between 1 and 100")
    print("Type h when I am too high, l when I am too low, c when I am correct")
    # one block for each guess
    if turn("My 1st guess is ") == "c":
        finish("First try!!! I got it")
    if turn("Ok 2nd guess, ") == "c":
        finish("Got it in two")
    if turn("Third time lucky: ") == "c":
        finish("Told you, third time lucky. I win")
    if turn("Hmm. 3 down 4 to go. Maybe ") == "c":
        finish("I got it in 4")
    if turn("It has to be ") == "c":
        finish("Finally I got it")
    if turn("Only 2 more chances... ") == "c":
        finish("Close one but I win")
    if turn("FINAL ANSWER ") == "c":
        finish("Phew, you almost won but I got it")
    finish("You win :(")
main()
