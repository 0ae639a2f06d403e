def present():
    print("Choose a number from 1 to 100 in your head.")


def question(n):
    print("I propose", n)
    r = input("Is it too high (h), too low (l) or correct (c)? ").lower()
    if r not in ("h", "l", "c"):
        print("I do not know this answer.")
        r = question(n)
    return r


def main():
    present()
    mini = 1
    maxi = 100
    essays = 0
    found = False
    while essays < 7 and mini <= maxi and not found:
        n = (mini + maxi) // 2
        r = question(n)
        essays += 1
        if r == "h":
            maxi = n - 1
        elif r == "l":
            mini = n + 1
        else:
            found = True
    if found:
        print("I win in", essays, "guesses!")


main()
