# Gustavo
# The computer tries to find my number

def main():
    print("Think in a number from 1 to 100.")
    inferior = 1
    superior = 100
    chances = 7
    while chances > 0 and inferior <= superior:
        # the center of the interval
        center = (inferior + superior) // 2
        print("I say", center)
        resp = input("Too high (h), too low (l) or correct (c)? ")
        while resp != "h" and resp != "l" and resp != "c":
            print("Only h, l or c please.")
            resp = input("Too high (h), too low (l) or correct (c)? ")
        if resp == "c":
            print("I got it! I win.")
            return
        if resp == "h":
            superior = center - 1
        if resp == "l":
            inferior = center + 1
        chances = chances - 1
    print("I did not find it. You win.")

if __name__ == "__main__":
    main()
