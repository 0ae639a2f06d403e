def intro():
    print("Think of a number from 1 to 100.")

def ask(guess):
    while True:
        word = input(f"Is it {guess}? (c = correct, h = too high, l = too low) ")
        if word in ("c", "h", "l"):
            return word
        print("Try that again.")

intro()
low = 1
high = 100
count = 0
word = ""
while word != "c" and count < 7 and low <= high:
    guess = (low + high) // 2
    word = ask(guess)
    count += 1
    if word == "h":
        high = guess - 1
    elif word == "l":
        low = guess + 1
if word == "c":
    print("I got it, I win!")
else:
    print("You win!")
