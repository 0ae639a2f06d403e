import time
def think():
    print("gazing into the crystal ball", end="")
    for i in range(3):
        print(".", end="")
        time.sleep(0.3)
    print()

def listen():
    while 1:
        word = input("Is your number HIGHER, LOWER, or am I RIGHT? ").lower().strip()
        if word == "higher" or word == "lower" or word == "right":
            return word
        print("The spirits do not understand")

def main():
    print("I am Madame Zora. Think of a number from 1 to 100.")
    smallest = 1
    biggest = 100
    for vision in range(1, 8):
        think()
        guess = (smallest + biggest) // 2
        print("I see the number", guess)
        input("(press Enter to go on)")
        word = listen()
        if word == "right":
            print("Madame Zora is never wrong. Victory is mine!")
            return
        if word == "higher":
            smallest = guess + 1
        else:
            biggest = guess - 1
        if smallest > biggest:
            break
    print("The ball has gone dark. You have defeated me.")
main()
