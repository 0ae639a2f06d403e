def draw(low, high, guess):
    print(f"+-------+\n|  {guess:^3}  |\n+-------+")
    print("1 " + "".join("#" if low <= n <= high else "." for n in range(1, 101, 2)) + " 100")


def steer():
    while True:
        way = input("Type left if your number is smaller, right if it is larger, ok if that's it: ")
        if way in ("left", "right", "ok"):
            return way


def main():
    print("Pick a spot on the number line from 1 to 100. My guess is in the box.")
    low, high = 1, 100
    while high >= low:  # the line vanishes within seven cuts
        guess = (low + high) // 2
        draw(low, high, guess)
        way = steer()
        if way == "ok":
            print("There you are! I found your number.")
            return
        if way == "left":
            high = guess - 1
        else:
            low = guess + 1
    print("I couldn't find your number. You win!")


main()
