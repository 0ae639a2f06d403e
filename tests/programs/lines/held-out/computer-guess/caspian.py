def splash():
    print("~~ The Oracle ~~")
    print("Think of a number from 1 to 100.")


def listen(prompt, accepted):
    heard = input(prompt).strip().lower()
    while heard not in accepted:
        heard = input("I don't follow. " + prompt).strip().lower()
    return heard


def main():
    splash()
    bottom = 1
    top = 100
    visions = 0
    # each vision is one guess
    while visions < 7 and bottom <= top:
        guess = (bottom + top) // 2
        visions += 1
        if listen(f"Is it {guess}? (y/n) ", ("y", "n")) == "y":
            print("I got it. I win!")
            return
        if listen("Was I too high or too low? (h/l) ", ("h", "l")) == "h":
            top = guess - 1
        else:
            bottom = guess + 1
    print("My powers have failed. You win!")


if __name__ == "__main__":
    main
