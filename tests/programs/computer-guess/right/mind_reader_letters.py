import time
def intro():
    print("I am the MIND READER. Pick a number 1-100 and dont tell me")
    input("Press enter when you have one...")
def get_reply(g):
    r = input("I guess " + str(g) + ". h = too high, l = too low, c = correct: ")
    while r != "h" and r != "l" and r != "c":
        r = input("Thats not a choice. h, l or c: ")
    return r
def main():
    intro()
    low = 1
    high = 100
    tries = 0
    while tries < 7 and low <= high:
        g = (low + high) // 2  # the middle
        time.sleep(1)
        r = get_reply(g)
        tries = tries + 1
        if r == "c":
            print("Knew it!! I read your mind")
            return
        if r == "h":
            high = g - 1
        if r == "l":
            low = g + 1
    print("My powers have failed. You win.")
main()
