def say(msg):
    print(">> " + msg)

def hear():
    x = input("too high (h) / too low (l) / correct (c): ")
    return x if x in ("h", "l", "c") else hear()

def main():
    say("Think of a number from 1 to 100")
    a = 0
    b = 100
    for t in range(7):
        m = (a + b) // 2
        say("Is it " + str(m) + "?")
        x = hear()
        if x == "c":
            say("Easy. I win")
            return
        if x == "h":
            b = m - 1
        else:
            a = m + 1
        if a > b:
            break
    say("You win")

main()
