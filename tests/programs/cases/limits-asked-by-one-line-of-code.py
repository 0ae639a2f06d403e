def announce(text):
    print(text)


def halfway(bottom, top):
    return (bottom + top) // 2


def main():
    bottom, top = int(input("From: ")), int(input("Up to: "))
    for _ in range(7):
        if bottom > top:
            break
        number = halfway(bottom, top)
        reply = ""
        while reply not in ("h", "l", "c"):
            reply = input(f"Is {number} too high (h), too low (l) or correct (c)? ")
        if reply == "c":
            announce("I win!")
            return
        if reply == "h":
            top = number - 1
        else:
            bottom = number + 1
    announce("You win.")


main()
