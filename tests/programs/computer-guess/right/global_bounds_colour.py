low = 1
high = 100
def narrow(g, key):
    global low, high
    if key == "h":
        low = g + 1
    else:
        high = g - 1
print("\033[96m*** NUMBER BOT ***\033[0m")
def say(text):
    print("🤖 \033[92m" + text + "\033[0m")
def nextGuess():
    return (low + high) // 2
def main():
    say("Think of a number from 1 to 100")
    count = 1
    while count <= 7 and high >= low:
        g = nextGuess()
        say(f"Between {low} and {high}... I say {g}")
        key = input("[h] mine is higher  [l] mine is lower  [y] yes thats it: ")
        if key == "y":
            say("I WIN 🎉")
            quit()
        elif key == "h" or key == "l":
            narrow(g, key)
            count += 1
        else:
            say("does not compute")
    say("YOU WIN human")
main()
